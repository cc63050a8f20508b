#include "teacher/widgets/table_view.h"

#include <QCoreApplication>
#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

TableView::TableView(QQuickItem* parent) : PaintedArea(parent) {
    connect(this, &PaintedArea::styleChanged, this, &TableView::invalidate);
}

void TableView::setModel(TableModel* model) {
    if (m_model)
        m_model->disconnect(this);
    m_model = model;
    if (model)
        connect(model, &TableModel::changed, this, &TableView::invalidate);
    m_meaning.clear();
    invalidate();
    emit modelChanged();
    emit pointed();
}

QString TableView::excuse() const {
    if (!m_model || !m_table.rows.isEmpty())
        return {};
    return m_model->filter().isEmpty() ? m_table.whenEmpty
                                       : QCoreApplication::translate("Teacher", "Nothing matches.");
}

QString TableView::description() const {
    const QPoint cell = cursorCell();
    const Column column = m_table.columns.value(cell.x());
    if (cell.y() < 0)
        return column.title;
    const QList<Cell>& cells = m_table.rows[cell.y()].cells;
    const Cell shown = cells.value(cell.x());
    QStringList parts{cell.x() > 0 ? cells.value(0).text : QString(), column.title,
                      shown.words.isEmpty() ? shown.text : shown.words, shown.note};
    parts.removeAll(QString());
    return parts.join(u", "_s);
}

QPointF TableView::reveal(const QString& row, const QString& column) {
    layOut();
    const int across = m_model && !column.isEmpty() ? m_model->placeOfColumn(column) : 0;
    const int down = m_model ? m_model->placeOfRow(row) : -1;
    if (m_table.columns.isEmpty() || across < 0 || (down < 0 && !row.isEmpty()))
        return {-1, -1};
    scrollTo(m_layout.revealing(down, across, scrolled()));
    return unmirrored((m_layout.cell(down, across, scrolled()) & boundingRect()).center());
}

void TableView::begin(const QString& row) {
    // Once for the height that its owner gives it, and again within that.
    layOut();
    layOut();
    if (const int place = m_model ? m_model->placeOfRow(row) : -1; place >= 0)
        scrollTo({0, m_layout.cell(place, 0, {}).center().y() - m_layout.body().center().y()});
    m_steered = false;
    if (isVisible())
        forceActiveFocus();
}

void TableView::invalidate() {
    m_stale = true;
    polish();
}

void TableView::updatePolish() {
    layOut();
}

void TableView::layOut() {
    if (!std::exchange(m_stale, false))
        return;
    if (!m_style || m_style->em != em() || m_style->leastRow != std::round(m_rowEms * em())) {
        m_style.emplace(em(), m_rowEms);
        m_pictures.clear();
    }
    m_table = m_model ? m_model->shown() : Table();
    m_layout = TableLayout(m_table, *m_style, size(), m_fills);
    m_wholeHeight = m_layout.wholeHeight();
    repaint();
    emit laidOut();
    emit pointed();
}

void TableView::draw(QPainter& painter) {
    if (!m_model || !m_style)
        return;
    const auto sorted = std::ranges::find(m_table.columns, m_model->sortedBy(), &Column::key);
    const TablePainter::View view{size(),
                                  scrolled(),
                                  isMirrored(),
                                  static_cast<int>(sorted - m_table.columns.begin()),
                                  m_model->isDescending(),
                                  m_pointed,
                                  hasActiveFocus() && m_steered ? cursorCell()
                                                                : QPoint(0, TableLayout::nowhere)};
    TablePainter(painter, m_table, m_layout, *m_style, view, m_pictures).paint();
}

// The place is kept as it was, in case the rows that it needs come back.
QPointF TableView::scrolled() const {
    const QPointF kept = m_model ? m_model->place().scrolled * em() : QPointF();
    return {std::clamp(kept.x(), 0.0, m_layout.farthest().x()),
            std::clamp(kept.y(), 0.0, m_layout.farthest().y())};
}

void TableView::scrollTo(QPointF pixels) {
    if (m_model)
        m_model->place().scrolled = pixels / em();
    repaint();
}

QPointF TableView::unmirrored(QPointF position) const {
    return {isMirrored() ? width() - position.x() : position.x(), position.y()};
}

QPoint TableView::cellAt(QPointF position) const {
    const int row =
        m_table.columns.isEmpty() ? TableLayout::nowhere : m_layout.rowAt(position.y(), scrolled());
    return {m_layout.columnAt(position.x(), scrolled()),
            row >= 0 && m_table.rows[row].isHeading() ? TableLayout::nowhere : row};
}

// In a table with no titles, it starts on the chosen row, or else the first.
QPoint TableView::cursorCell() const {
    if (!m_model || m_table.columns.isEmpty())
        return {0, TableLayout::nowhere};
    const TableModel::Place& place = m_model->place();
    const QList<Row>& rows = m_table.rows;
    auto row = place.row.isEmpty() ? rows.end() : std::ranges::find(rows, place.row, &Row::key);
    if (row == rows.end() && m_layout.body().top() == 0)
        row = std::ranges::find(rows, true, &Row::chosen);
    if (row == rows.end() && m_layout.body().top() == 0)
        row = std::ranges::find(rows, false, &Row::isHeading);
    return {std::min(place.column, static_cast<int>(m_table.columns.size()) - 1),
            row == rows.end() ? TableLayout::titles : static_cast<int>(row - rows.begin())};
}

void TableView::pointAt(QPoint cell) {
    if (std::exchange(m_pointed, cell) == cell)
        return;
    if (cell.y() != TableLayout::nowhere)
        explain(cell.x());
    repaint();
}

void TableView::explain(int column) {
    const Column shown = m_table.columns.value(column);
    m_meaning = shown.meaning.isEmpty() ? QString() : u"%1: %2"_s.arg(shown.title, shown.meaning);
    emit pointed();
}

void TableView::land(int id, QPointF position, quint64 time) {
    layOut();
    const QPointF at = unmirrored(position);
    const QPoint cell = cellAt(at);
    const QRectF body = m_layout.body();
    const QPointF far = m_layout.farthest();
    Contact& contact = m_touches[id] = {at, at, time};
    if (cell.y() >= TableLayout::titles)
        contact.cell = {m_table.rows.value(cell.y()).key, m_table.columns[cell.x()].key};
    // The scroll bars move with the contact, and the rows against it.
    if (far.y() > 0 && at.x() > width() - em())
        contact.gearing = {0, 1 + (far.y() / body.height())};
    else if (far.x() > 0 && at.y() > body.bottom() - (0.6 * em()) && at.y() < body.bottom())
        contact.gearing = {1 + (far.x() / body.width()), 0};
    pointAt(cell);
}

void TableView::slide(int id, QPointF position) {
    const auto contact = m_touches.find(id);
    const QPointF at = unmirrored(position);
    if (contact == m_touches.end() ||
        (contact->last == contact->from && (at - contact->from).manhattanLength() < 0.9 * em()))
        return;
    contact->cell.reset();
    pointAt({0, TableLayout::nowhere});
    const QPointF by = at - std::exchange(contact->last, at);
    scrollTo(scrolled() + QPointF(by.x() * contact->gearing.x(), by.y() * contact->gearing.y()));
}

void TableView::lift(int id, quint64 time) {
    const Contact contact = m_touches.take(id);
    pointAt({0, TableLayout::nowhere});
    if (!contact.cell || time - contact.landedAt > longestTap)
        return;
    // Whatever else is down, a knuckle say, was part of the same tap.
    m_touches.clear();
    open(contact.cell->first, contact.cell->second);
}

void TableView::cancel(int id) {
    m_touches.remove(id);
    pointAt({0, TableLayout::nowhere});
}

void TableView::wheelEvent(QWheelEvent* event) {
    constexpr qreal emsForANotch = 5;
    QPointF by = event->pixelDelta().isNull() ? QPointF(event->angleDelta()) * emsForANotch * em() / 120
                                              : QPointF(event->pixelDelta());
    if (by.x() == 0 && (event->modifiers().testFlag(Qt::ShiftModifier) || m_layout.farthest().y() == 0))
        by = by.transposed();
    else if (isMirrored())
        by.setX(-by.x());
    scrollTo(scrolled() - by);
    pointAt(cellAt(unmirrored(event->position())));
}

void TableView::hoverMoveEvent(QHoverEvent* event) {
    // Qt repeats the last position whenever the scene changes, and for touches too.
    if (event->position() != event->oldPosF())
        pointAt(cellAt(unmirrored(event->position())));
}

void TableView::hoverLeaveEvent(QHoverEvent* event) {
    TapArea::hoverLeaveEvent(event);
    pointAt({0, TableLayout::nowhere});
}

void TableView::keyPressEvent(QKeyEvent* event) {
    layOut();
    if (!m_model || m_table.columns.isEmpty()) {
        event->ignore();
        return;
    }
    m_steered = true;
    const int forwards = isMirrored() ? -1 : 1;
    const int page = std::max(1, static_cast<int>(m_layout.body().height() / (m_rowEms * em())) - 1);
    const int all = static_cast<int>(m_table.rows.size());
    switch (event->key()) {
    case Qt::Key_Left: moveCursor(-forwards, 0); break;
    case Qt::Key_Right: moveCursor(forwards, 0); break;
    case Qt::Key_Up: moveCursor(0, -1); break;
    case Qt::Key_Down: moveCursor(0, 1); break;
    case Qt::Key_PageUp: moveCursor(0, -page); break;
    case Qt::Key_PageDown: moveCursor(0, page); break;
    case Qt::Key_Home: moveCursor(0, -all); break;
    case Qt::Key_End: moveCursor(0, all); break;
    default: event->setAccepted(type(*event));
    }
}

bool TableView::type(const QKeyEvent& event) {
    const QString filter = m_model->filter();
    const QPoint cell = cursorCell();
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter ||
        (event.key() == Qt::Key_Space && filter.isEmpty())) {
        if (!event.isAutoRepeat())
            open(m_table.rows.value(cell.y()).key, m_table.columns[cell.x()].key);
    } else if ((event.key() == Qt::Key_Backspace || event.key() == Qt::Key_Escape) && !filter.isEmpty()) {
        m_model->setFilter(event.key() == Qt::Key_Escape ? QString() : filter.chopped(1));
    } else if (!event.text().isEmpty() && event.text().front().isPrint()) {
        m_model->setFilter(filter + event.text());
    } else {
        return false;
    }
    return true;
}

void TableView::moveCursor(int across, int down) {
    const QPoint from = cursorCell();
    const int last = static_cast<int>(m_table.rows.size()) - 1;
    const int column = std::clamp(from.x() + across, 0, static_cast<int>(m_table.columns.size()) - 1);
    int row = std::clamp(from.y() + down, TableLayout::titles, last);
    while (row >= 0 && row <= last && m_table.rows[row].isHeading())
        row += down < 0 ? -1 : 1;
    if (row < 0 && m_layout.body().top() == 0)
        row =
            static_cast<int>(std::ranges::find(m_table.rows, false, &Row::isHeading) - m_table.rows.begin());
    if (row > last)
        row = from.y();
    m_model->place().row = m_table.rows.value(row).key;
    m_model->place().column = column;
    scrollTo(m_layout.revealing(row, column, row <= 1 ? QPointF(scrolled().x(), 0) : scrolled()));
    explain(column);
}

void TableView::open(const QString& row, const QString& column) {
    if (!m_model)
        return;
    const Column shown = m_model->shown().columns.value(m_model->placeOfColumn(column));
    if (row.isEmpty() && !shown.opens) {
        if (!shown.title.isEmpty())
            m_model->sortBy(column);
        return;
    }
    const Row opened = m_model->shown().rows.value(m_model->placeOfRow(row));
    // An empty place among the buttons is only a part of the row.
    const bool blank =
        shown.kind == Column::Kind::Action && opened.cells.value(m_model->placeOfColumn(column)).isEmpty();
    emit m_model->opened(row, blank ? m_table.columns.first().key : column);
}

} // namespace numberyard::teacher
