#include "ui/input/tap_area.h"

#include <algorithm>

namespace numberyard {
namespace {

// A finger rolls as it lifts.
constexpr qreal slop = 6;

} // namespace

TapArea::TapArea(QQuickItem* parent) : ContactArea(parent) {
    setAcceptHoverEvents(true);
}

void TapArea::tap() {
    if (!isEnabled())
        return;
    emit touched();
    emit tapped();
}

void TapArea::land(int id, QPointF /*unused*/, quint64 time) {
    m_contacts[id] = {time, true};
    emit touched();
    refresh();
}

void TapArea::slide(int id, QPointF position) {
    if (const auto contact = m_contacts.find(id); contact != m_contacts.end()) {
        contact->inside = boundingRect().adjusted(-slop, -slop, slop, slop).contains(position);
        setGrip(contact->inside ? std::nullopt : std::optional(position));
    }
    refresh();
}

void TapArea::lift(int id, quint64 time) {
    if (!m_contacts.contains(id))
        return;
    const Contact contact = m_contacts.take(id);
    const bool isTap = contact.inside && time - contact.landedAt <= longestTap;
    // Whatever else is on the key, a knuckle say, was part of the same tap.
    if (isTap)
        m_contacts.clear();
    const QPointF position = grip();
    setGrip(std::nullopt);
    refresh();
    if (isTap)
        emit tapped();
    else if (!contact.inside)
        emit carriedTo(position);
}

void TapArea::cancel(int id) {
    m_contacts.remove(id);
    setGrip(std::nullopt);
    refresh();
}

void TapArea::itemChange(ItemChange change, const ItemChangeData& data) {
    ContactArea::itemChange(change, data);
    if ((change == ItemEnabledHasChanged || change == ItemVisibleHasChanged) && !data.boolValue)
        setHovered(false);
}

void TapArea::refresh() {
    const bool pressed = std::ranges::any_of(m_contacts, &Contact::inside);
    if (std::exchange(m_pressed, pressed) != pressed)
        emit pressedChanged();
}

void TapArea::setGrip(std::optional<QPointF> grip) {
    if (std::exchange(m_grip, grip) != grip)
        emit gripChanged();
}

void TapArea::setHovered(bool hovered) {
    if (std::exchange(m_hovered, hovered) != hovered)
        emit hoveredChanged();
}

} // namespace numberyard
