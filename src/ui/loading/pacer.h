#pragma once

#include <QPointer>
#include <QQmlEngine>
#include <QQmlIncubationController>
#include <QQuickWindow>
#include <QTimer>

namespace numberyard {

// Has a window's screens made a few milliseconds at a time, for a program with one thread, where sound, the
// network and saving would otherwise all wait. The last picture stays up until the new screen is whole.
// NOLINTNEXTLINE(misc-multiple-inheritance): Qt's controller is no QObject, and this needs to be both.
class Pacer : public QObject, public QQmlIncubationController {
public:
    explicit Pacer(QQuickWindow& window);

    // Null if that object's window has none.
    static Pacer* of(const QObject& object);

    [[nodiscard]] bool isBusy() const { return incubatingObjectCount() > 0; }
    void finish();
    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void incubatingObjectCountChanged(int count) override;

private:
    QPointer<QQuickWindow> m_window;
    QTimer m_turn;
};

} // namespace numberyard
