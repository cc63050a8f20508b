#include "ui/input/point_area.h"

#include "ui/input/tap_area.h"

namespace numberyard {

void PointArea::land(int id, QPointF position, quint64 time) {
    m_contacts[id] = {position, time};
    emit landed(id, position);
}

void PointArea::slide(int id, QPointF position) {
    if (QLineF(m_contacts.value(id).from, position).length() > m_slack)
        cancel(id);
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
}

} // namespace numberyard
