#pragma once

#include <QHash>
#include <QObject>
#include <QPointF>

#include <functional>

class QEventPoint;
class QMouseEvent;
class QTouchEvent;
class QWindow;

namespace numberyard {

// Stands between a window and its input, so that no control has to know about palms, mouse echoes
// or the second half of a double tap.
class TouchFilter : public QObject {
    Q_OBJECT

public:
    // Monotonic milliseconds. Events carry times too, but not all from the same clock.
    using Clock = std::function<qint64()>;

    TouchFilter(QWindow* window, Clock now);

    // Off, palms and mouse echoes count as taps: for a board that the filter misjudges.
    void setEnabled(bool enabled) { m_enabled = enabled; }
    // The last tap changed the screen, so another at once in the same place is a double tap.
    void screenChanged();

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void mouseUsed();
    void touchUsed();

private:
    struct Mark {
        QPointF position;
        qint64 time = 0;
    };

    struct Contact {
        QPointF position;
        bool moved = false;
        bool ignored = false;
    };

    bool filterTouch(QTouchEvent& event);
    bool filterMouse(const QMouseEvent& event);
    // Returns whether the window should see this point.
    bool track(QTouchEvent& event, const QEventPoint& point);
    [[nodiscard]] bool isPalm(const QEventPoint& point) const;
    [[nodiscard]] bool isEcho(const QMouseEvent& event) const;
    [[nodiscard]] bool isDoubleTap(QPointF position) const;
    [[nodiscard]] qreal shortSide() const;

    QWindow* m_window;
    Clock m_now;
    bool m_enabled = true;
    bool m_forwarding = false;
    bool m_droppingClick = false;
    QHash<int, Contact> m_contacts;
    // Where touches have lately landed and lifted.
    QList<Mark> m_touches;
    std::optional<Mark> m_lastTap;
    std::optional<Mark> m_screenChangingTap;
};

} // namespace numberyard
