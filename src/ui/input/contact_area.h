#pragma once

#include "ui/input/scan_stop.h"

#include <QQuickItem>

namespace numberyard {

// An item that follows every contact on it, fingers and the mouse alike. Qt's own input types follow
// only the first, so a resting sleeve would block them.
class ContactArea : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    // The parts that one switch can choose, if it has parts.
    [[nodiscard]] virtual ScanStops scanStops() { return {}; }

protected:
    explicit ContactArea(QQuickItem* parent);

    // Times are in milliseconds. A lift is preceded by a move to where it happened.
    virtual void land(int id, QPointF position, quint64 time) = 0;
    virtual void slide(int id, QPointF position) = 0;
    virtual void lift(int id, quint64 time) = 0;
    // The contact was a palm, or the system or a dialog has taken it away.
    virtual void cancel(int id) = 0;

    void touchEvent(QTouchEvent* event) override;
    void touchUngrabEvent() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    void follow(int id, QEventPoint::State state, QPointF position, quint64 time);
    void withdraw(int id);

    QSet<int> m_contacts;
};

} // namespace numberyard
