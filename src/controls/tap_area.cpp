#include "controls/tap_area.h"

#include <algorithm>

namespace numberyard {
namespace {

constexpr int mouseId = -1;
// A finger rolls as it lifts.
constexpr qreal slop = 6;

} // namespace

TapArea::TapArea(QQuickItem* parent) : QQuickItem(parent) {
    setAcceptTouchEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptHoverEvents(true);
}

void TapArea::tap() {
    if (!isEnabled())
        return;
    emit touched();
    emit tapped();
}

void TapArea::touchEvent(QTouchEvent* event) {
    const bool cancelled = event->type() == QEvent::TouchCancel;
    if (cancelled && event->points().isEmpty())
        m_contacts.clear();
    for (const QEventPoint& point : event->points()) {
        if (cancelled)
            m_contacts.remove(point.id());
        else
            follow(point.id(), point.state(), point.position(), event->timestamp());
    }
    refresh();
}

void TapArea::touchUngrabEvent() {
    m_contacts.removeIf([](const auto& contact) { return contact.key() != mouseId; });
    refresh();
}

void TapArea::mousePressEvent(QMouseEvent* event) {
    follow(mouseId, QEventPoint::Pressed, event->position(), event->timestamp());
}

void TapArea::mouseMoveEvent(QMouseEvent* event) {
    follow(mouseId, QEventPoint::Updated, event->position(), event->timestamp());
}

void TapArea::mouseReleaseEvent(QMouseEvent* event) {
    follow(mouseId, QEventPoint::Released, event->position(), event->timestamp());
}

void TapArea::mouseUngrabEvent() {
    m_contacts.remove(mouseId);
    refresh();
}

void TapArea::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if ((change == ItemEnabledHasChanged || change == ItemVisibleHasChanged) && !data.boolValue) {
        m_contacts.clear();
        refresh();
        setHovered(false);
    }
}

void TapArea::follow(int id, QEventPoint::State state, QPointF position, quint64 time) {
    if (state == QEventPoint::Pressed) {
        m_contacts[id] = {time, true};
        emit touched();
    }
    const auto contact = m_contacts.find(id);
    if (contact == m_contacts.end())
        return;
    contact->inside = boundingRect().adjusted(-slop, -slop, slop, slop).contains(position);

    const bool lifted = state == QEventPoint::Released;
    const bool isTap = lifted && contact->inside && time - contact->landedAt <= longestTap;
    // Whatever else is on the key, a knuckle say, was part of the same tap.
    if (isTap)
        m_contacts.clear();
    else if (lifted)
        m_contacts.erase(contact);
    refresh();
    if (isTap)
        emit tapped();
}

void TapArea::refresh() {
    const bool pressed = std::ranges::any_of(m_contacts, &Contact::inside);
    if (std::exchange(m_pressed, pressed) != pressed)
        emit pressedChanged();
}

void TapArea::setHovered(bool hovered) {
    if (std::exchange(m_hovered, hovered) != hovered)
        emit hoveredChanged();
}

} // namespace numberyard
