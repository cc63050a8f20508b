#include "ui/input/point_area.h"

#include "ui/input/tap_area.h"

namespace numberyard {

void PointArea::land(int id, QPointF position, quint64 time) {
    m_contacts[id] = {position, time};
    emit landed(id, position);
}

void PointArea::slide(int id, QPointF position) {
    if (m_contacts.contains(id) && QLineF(m_contacts[id].from, position).length() > m_slack) {
        cancel(id);
        m_drags[id] = position;
    }
    if (m_drags.contains(id))
        emit dragged(position - std::exchange(m_drags[id], position), position);
}

void PointArea::lift(int id, quint64 time) {
    if (m_contacts.contains(id) && time - m_contacts[id].landedAt <= TapArea::longestTap)
        emit tapped(id, m_contacts.take(id).from);
    else
        cancel(id);
}

void PointArea::cancel(int id) {
    if (m_contacts.remove(id))
        emit abandoned(id);
    if (m_drags.remove(id))
        emit dropped();
}

} // namespace numberyard
