#include "ui/input/contact_area.h"

namespace numberyard {
namespace {

constexpr int mouseId = -1;

} // namespace

ContactArea::ContactArea(QQuickItem* parent) : QQuickItem(parent) {
    setAcceptTouchEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton);
}

void ContactArea::touchEvent(QTouchEvent* event) {
    const bool cancelled = event->type() == QEvent::TouchCancel;
    if (cancelled && event->points().isEmpty())
        touchUngrabEvent();
    for (const QEventPoint& point : event->points()) {
        if (cancelled)
            withdraw(point.id());
        else
            follow(point.id(), point.state(), point.position(), event->timestamp());
    }
}

void ContactArea::touchUngrabEvent() {
    for (const int id : m_contacts.values()) {
        if (id != mouseId)
            withdraw(id);
    }
}

void ContactArea::mousePressEvent(QMouseEvent* event) {
    follow(mouseId, QEventPoint::Pressed, event->position(), event->timestamp());
}

void ContactArea::mouseMoveEvent(QMouseEvent* event) {
    follow(mouseId, QEventPoint::Updated, event->position(), event->timestamp());
}

void ContactArea::mouseReleaseEvent(QMouseEvent* event) {
    follow(mouseId, QEventPoint::Released, event->position(), event->timestamp());
}

void ContactArea::mouseUngrabEvent() {
    withdraw(mouseId);
}

void ContactArea::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if ((change == ItemEnabledHasChanged || change == ItemVisibleHasChanged) && !data.boolValue) {
        for (const int id : m_contacts.values())
            withdraw(id);
    }
}

void ContactArea::follow(int id, QEventPoint::State state, QPointF position, quint64 time) {
    // An earlier point of the same event may have disabled the item.
    if (state == QEventPoint::Pressed && isEnabled()) {
        m_contacts << id;
        land(id, position, time);
    } else if (state != QEventPoint::Stationary && m_contacts.contains(id)) {
        slide(id, position);
    }
    if (state == QEventPoint::Released && m_contacts.remove(id))
        lift(id, time);
}

void ContactArea::withdraw(int id) {
    if (m_contacts.remove(id))
        cancel(id);
}

} // namespace numberyard
