#include "teacher/widgets/table_layout.h"

#include <cmath>

namespace numberyard::teacher {

namespace {

// What a column needs if its text wraps, and if it does not.
struct Breadth {
    qreal least = 0;
    qreal whole = 0;
};

qreal breadthOf(const Cell& cell, const DeskType& type, const TableStyle& style) {
    return style.before(cell) + std::max(type.widthOf(cell.text), style.small.widthOf(cell.note)) +
           style.after(cell);
}

Breadth breadthOf(const Table& table, qsizetype place, const TableStyle& style) {
    const Column& column = table.columns[place];
    qreal widest = breadthOf(table.totals.value(place), style.strong, style);
    for (const Row& row : table.rows) {
        if (!row.isHeading())
            widest = std::max(widest, breadthOf(row.cells.value(place), style.typeOf(column.kind), style));
    }
    const bool heat = column.kind == Column::Kind::Heat;
    // With room for the arrow of the sorted column. A title takes up to about three lines.
    const qreal title = std::max({style.title.longestWordOf(column.title),
                                  style.title.widthOf(column.title) / (heat ? 2.6 : 1.7),
                                  style.small.longestWordOf(column.note)}) +
                        (heat || column.title.isEmpty() ? 0 : 0.7 * style.em);
    const qreal edges = 2 * style.padding(column.kind);
    // One long name wraps, and does not push every figure away from the others.
    const bool names = std::ranges::any_of(table.rows, [place](const Row& row) {
        return row.cells.value(place).picture.startsWith(QLatin1StringView("pupils/"));
    });
    if (column.kind == Column::Kind::Text)
        widest = std::min(widest, (names ? 18 : 40) * style.em);
    const qreal narrow = column.kind == Column::Kind::Text ? std::min(widest, 11 * style.em) : widest;
    if (widest + title == 0 && !heat)
        return {};
    const qreal floor = heat ? 1.2 * style.em : 0;
    return {std::max({narrow, title, floor}) + edges, std::max({widest, title, floor}) + edges};
}

qreal gutterOf(const TableStyle& style) {
    return std::round(0.5 * style.em);
}

// How much of any spare room a column takes.
qreal greedOf(const Table& table, qsizetype place) {
    const bool grid =
        std::ranges::count(table.columns, Column::Kind::Heat, &Column::kind) > table.columns.size() / 2;
    switch (table.columns[place].kind) {
    case Column::Kind::Text: return place == 0 || grid ? 0.5 : 3;
    case Column::Kind::Label:
    case Column::Kind::Action: return 0;
    case Column::Kind::Heat: return 1;
    default: return grid ? 0.3 : 1;
    }
}

} // namespace

TableStyle::TableStyle(qreal pixels, qreal rowEms)
    : em(pixels), leastRow(std::round(rowEms * pixels)), text(pixels, false), strong(pixels, true),
      small(0.86 * pixels, false), title(0.86 * pixels, true) {}

qreal TableStyle::padding(Column::Kind kind) const {
    switch (kind) {
    case Column::Kind::Heat: return std::round(0.25 * em);
    case Column::Kind::Tag:
    case Column::Kind::Action: return std::round(0.9 * em);
    default: return std::round(0.6 * em);
    }
}

qreal TableStyle::before(const Cell& cell) const {
    if (!cell.picture.isEmpty())
        return std::round(2.3 * em);
    if (cell.icon.isEmpty())
        return 0;
    return std::round((cell.text.isEmpty() ? 1 : 1.3) * em);
}

qreal TableStyle::after(const Cell& cell) const {
    return cell.share < 0 ? 0 : std::round(4 * em);
}

const DeskType& TableStyle::typeOf(Column::Kind kind) const {
    if (kind == Column::Kind::Heat)
        return small;
    return kind == Column::Kind::Tag || kind == Column::Kind::Action ? title : text;
}

TableLayout::TableLayout(const Table& table, const TableStyle& style, QSizeF size, bool fills)
    : m_size(size) {
    if (table.columns.isEmpty())
        return;
    fitColumns(table, style);
    for (qsizetype place = 0; place < table.columns.size(); ++place) {
        const Column& column = table.columns[place];
        const qreal room = m_lefts[place + 1] - m_lefts[place] - (2 * style.padding(column.kind));
        if (!column.title.isEmpty())
            m_titles =
                std::max(m_titles, style.title.heightOf(column.title, room) +
                                       style.small.heightOf(column.note, room) + std::round(0.9 * style.em));
    }
    m_totals = table.totals.isEmpty() ? 0 : heightOf(table, style, table.totals, true);
    const qreal share =
        fills ? (size.height() - m_titles - m_totals) / std::max(1.0, static_cast<qreal>(table.rows.size()))
              : 0;
    for (const Row& row : table.rows) {
        const Cell first = row.cells.value(0);
        const qreal room = size.width() - (2 * style.padding(Column::Kind::Text));
        const qreal height = row.isHeading()
                                 ? style.strong.heightOf(first.text, room) +
                                       style.small.heightOf(first.note, room) + std::round(style.em)
                                 : heightOf(table, style, row.cells, false);
        m_tops << m_tops.last() + std::max(height, std::floor(std::min(share, 3.4 * style.em)));
    }
}

void TableLayout::fitColumns(const Table& table, const TableStyle& style) {
    QList<Breadth> breadths;
    // The scroll bar has a strip of its own.
    Breadth all{gutterOf(style), gutterOf(style)};
    qreal greed = 0;
    for (qsizetype place = 0; place < table.columns.size(); ++place) {
        const Breadth& breadth = breadths.emplace_back(breadthOf(table, place, style));
        all = {all.least + breadth.least, all.whole + breadth.whole};
        greed += breadth.whole > 0 ? greedOf(table, place) : 0;
    }
    const qreal spare = std::max<qreal>(0, m_size.width() - all.whole);
    const qreal unwrapped =
        std::clamp((m_size.width() - all.least) / std::max<qreal>(1, all.whole - all.least), 0.0, 1.0);
    m_lefts = {0};
    qreal left = 0;
    for (qsizetype place = 0; place < breadths.size(); ++place) {
        const auto [least, whole] = breadths[place];
        left += least + (unwrapped * (whole - least)) +
                (whole > 0 ? spare * greedOf(table, place) / std::max(greed, 0.1) : 0);
        // It scrolls anyway, so the names may as well have room.
        if (place == 0 && all.least > m_size.width())
            left = std::max(least, std::min({whole, 16 * style.em, 0.3 * m_size.width()}));
        m_lefts << std::floor(left + 0.01);
    }
}

qreal TableLayout::heightOf(const Table& table, const TableStyle& style, const QList<Cell>& cells,
                            bool strong) const {
    qreal height = style.leastRow;
    for (qsizetype place = 0; place < std::min(cells.size(), table.columns.size()); ++place) {
        const Cell& cell = cells[place];
        const Column::Kind kind = table.columns[place].kind;
        const qreal room = m_lefts[place + 1] - m_lefts[place] - (2 * style.padding(kind)) -
                           style.before(cell) - style.after(cell);
        const qreal words = (strong ? style.strong : style.typeOf(kind)).heightOf(cell.text, room) +
                            style.small.heightOf(cell.note, room);
        height = std::max(height, words + std::round((words > 1.5 * style.em ? 0.7 : 0.2) * style.em));
    }
    return height;
}

QRectF TableLayout::body() const {
    return {QPointF(m_lefts[1], m_titles),
            QPointF(m_size.width(), std::min(m_size.height() - m_totals, m_titles + m_tops.last()))};
}

QPointF TableLayout::farthest() const {
    return {std::max<qreal>(0, m_lefts.last() - m_size.width()),
            std::max<qreal>(0, wholeHeight() - m_size.height())};
}

QRectF TableLayout::cell(int row, int column, QPointF scrolled) const {
    const qreal left = m_lefts[column] - (column == 0 ? 0 : std::round(scrolled.x()));
    const qreal width = m_lefts[column + 1] - m_lefts[column];
    if (row == titles)
        return {left, 0, width, m_titles};
    if (row == totals)
        return {left, body().bottom(), width, m_totals};
    return {left, m_titles + m_tops[row] - std::round(scrolled.y()), width, m_tops[row + 1] - m_tops[row]};
}

int TableLayout::rowAt(qreal y, QPointF scrolled) const {
    if (y < m_titles)
        return titles;
    if (y >= body().bottom() || y < 0)
        return y >= 0 && y < body().bottom() + m_totals ? totals : nowhere;
    const auto below = std::ranges::upper_bound(m_tops, y - m_titles + std::round(scrolled.y()));
    return static_cast<int>(std::min(below, m_tops.end() - 1) - m_tops.begin()) - 1;
}

int TableLayout::columnAt(qreal x, QPointF scrolled) const {
    const auto beyond = std::ranges::upper_bound(m_lefts, x < m_lefts[1] ? x : x + std::round(scrolled.x()));
    return std::clamp(static_cast<int>(beyond - m_lefts.begin()) - 1, 0,
                      static_cast<int>(m_lefts.size()) - 2);
}

QPointF TableLayout::revealing(int row, int column, QPointF scrolled) const {
    const QRectF box = cell(row, column, scrolled);
    const QRectF room = body();
    if (column > 0)
        scrolled.rx() += std::min(box.left() - room.left(), std::max<qreal>(0, box.right() - room.right()));
    if (row >= 0)
        scrolled.ry() += std::min(box.top() - room.top(), std::max<qreal>(0, box.bottom() - room.bottom()));
    return scrolled;
}

} // namespace numberyard::teacher
