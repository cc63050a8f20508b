#pragma once

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QThread>

#include <optional>
#include <utility>

namespace numberyard::test {

// Times a frame from its first animation step to its swap, and adds the rules' steps and the
// input since the frame before. The wait for the next frame is left out.
class TimedApplication : public QGuiApplication {
public:
    using QGuiApplication::QGuiApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        // Other threads deliver their events through here too.
        if (QThread::currentThread() != thread() || m_busy.isValid())
            return QGuiApplication::notify(receiver, event);
        m_busy.start();
        const bool handled = QGuiApplication::notify(receiver, event);
        m_work += m_busy.nsecsElapsed();
        m_busy.invalidate();
        if (const std::optional<bool> counts = std::exchange(m_swapped, std::nullopt)) {
            const double frame = static_cast<double>(std::exchange(m_work, 0)) / 1e6;
            if (*counts)
                m_frames << frame;
        }
        return handled;
    }

    void frameSwapped(bool counts) { m_swapped = counts; }
    QList<double> takeFrames() { return std::exchange(m_frames, {}); }

private:
    QElapsedTimer m_busy;
    qint64 m_work = 0;
    std::optional<bool> m_swapped;
    QList<double> m_frames;
};

} // namespace numberyard::test
