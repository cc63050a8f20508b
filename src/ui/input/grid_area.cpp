#include "ui/input/grid_area.h"

#include "ui/input/tap_area.h"

#include <utility>

namespace numberyard {
namespace {

// A tap may slide this far, in pixels or in cells, even over a line.
constexpr qreal slidePixels = 32;
constexpr qreal slideCells = 0.45;

} // namespace

GridArea::GridArea(QQuickItem* parent) : ContactArea(parent) {
    for (const auto changed : {&GridArea::columnsChanged, &GridArea::rowsChanged})
        connect(this, changed, this, &GridArea::centreCursor);
}

QList<int> GridArea::touched() const {
    QList<int> cells;
    for (const Contact& contact : m_contacts)
        cells << contact.cell;
    return cells;
}

ScanStops GridArea::scanStops() {
    ScanStops stops;
    if (!m_offered.isEmpty() && std::cmp_less_equal(m_offered.size(), ScanStop::fewEnough)) {
        for (const int cell : std::as_const(m_offered))
            stops.push_back(stopAt(cell));
        return stops;
    }
    for (int row = 0; row < m_rows; ++row) {
        ScanStops cells;
        for (int cell = row * m_columns; cell < (row + 1) * m_columns; ++cell) {
            if (m_offered.isEmpty() || m_offered.contains(cell))
                cells.push_back(stopAt(cell));
        }
        if (!cells.empty())
            stops.push_back(ScanStop::group(tr("Row %1").arg(row + 1), std::move(cells)));
    }
    return stops;
}

ScanStop GridArea::stopAt(int cell) {
    const int row = cell / m_columns;
    const QPointF corner = QPointF(m_rim, m_rim) + (QPointF(cell % m_columns, row) * side());
    const auto visit = [this, cell] {
        m_cursor = cell;
        emit cursorChanged();
        return m_description;
    };
    return {.id = {this, cell},
            .area = mapRectToScene(QRectF(corner, QSizeF(side(), side()))),
            .name = visit,
            .press = [this, cell] { emit tapped(cell); }};
}

void GridArea::steer(int across, int down) {
    m_cursor = cellAt((m_cursor % m_columns) + across, (m_cursor / m_columns) + down);
    emit cursorChanged();
}

void GridArea::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: steer(-1, 0); break;
    case Qt::Key_Right: steer(1, 0); break;
    case Qt::Key_Up: steer(0, -1); break;
    case Qt::Key_Down: steer(0, 1); break;
    default: event->ignore();
    }
}

void GridArea::land(int id, QPointF position, quint64 time) {
    m_contacts[id] = {position, time, cellAt(position), cellAt(position)};
    emit touchedChanged();
}

void GridArea::slide(int id, QPointF position) {
    const auto contact = m_contacts.find(id);
    const int cell = cellAt(position);
    if (contact == m_contacts.end() || cell == contact->cell)
        return;
    if (!contact->dragging &&
        QLineF(contact->from, position).length() <= std::max(slidePixels, slideCells * side()))
        return;
    contact->dragging = true;
    contact->cell = cell;
    const int origin = contact->origin;
    emit touchedChanged();
    emit dragged(id, origin, cell);
}

void GridArea::lift(int id, quint64 time) {
    if (!m_contacts.contains(id))
        return;
    const Contact contact = m_contacts.take(id);
    const bool isTap = !contact.dragging && time - contact.landedAt <= TapArea::longestTap;
    // Whatever else is on the cell, a knuckle say, was part of the same tap.
    m_contacts.removeIf([&](const auto& other) {
        return isTap && !other.value().dragging && other.value().cell == contact.cell;
    });
    emit touchedChanged();
    if (isTap)
        emit tapped(contact.cell);
    else if (contact.dragging)
        emit dropped(id);
}

void GridArea::cancel(int id) {
    const bool wasDragging = m_contacts.take(id).dragging;
    emit touchedChanged();
    if (wasDragging)
        emit cancelled(id);
}

int GridArea::cellAt(int column, int row) const {
    return (std::clamp(row, 0, m_rows - 1) * m_columns) + std::clamp(column, 0, m_columns - 1);
}

int GridArea::cellAt(QPointF position) const {
    return cellAt(static_cast<int>((position.x() - m_rim) / side()),
                  static_cast<int>((position.y() - m_rim) / side()));
}

void GridArea::centreCursor() {
    m_columns = std::max(1, m_columns);
    m_rows = std::max(1, m_rows);
    m_cursor = cellAt(m_columns / 2, m_rows / 2);
    emit cursorChanged();
}

} // namespace numberyard
