#pragma once

#include "teacher/widgets/desk_type.h"
#include "teacher/widgets/table.h"

#include <QRectF>

namespace numberyard::teacher {

// The type and the spacing of a table.
struct TableStyle {
    TableStyle(qreal pixels, qreal rowEms);

    qreal em;
    qreal leastRow;
    DeskType text;
    DeskType strong;
    DeskType small;
    DeskType title;

    // Between a cell's edge and what it holds.
    [[nodiscard]] qreal padding(Column::Kind kind) const;
    // The room that a picture or an icon takes before the text, and a bar after it.
    [[nodiscard]] qreal before(const Cell& cell) const;
    [[nodiscard]] qreal after(const Cell& cell) const;
    [[nodiscard]] const DeskType& typeOf(Column::Kind kind) const;
};

// Where a table's cells lie, as for a left-to-right language. The titles, the totals and the first column
// stay where they are while the rest scrolls.
class TableLayout {
public:
    // In place of a row's number.
    static constexpr int titles = -1;
    static constexpr int totals = -2;
    static constexpr int nowhere = -3;

    TableLayout() = default;
    // `fills` stretches the rows to the height, for a grid that is to be seen whole.
    TableLayout(const Table& table, const TableStyle& style, QSizeF size, bool fills);

    // What scrolls.
    [[nodiscard]] QRectF body() const;
    [[nodiscard]] QPointF farthest() const;
    // With nothing hidden.
    [[nodiscard]] qreal wholeHeight() const { return m_titles + m_tops.last() + m_totals; }

    [[nodiscard]] QRectF cell(int row, int column, QPointF scrolled) const;
    [[nodiscard]] int rowAt(qreal y, QPointF scrolled) const;
    [[nodiscard]] int columnAt(qreal x, QPointF scrolled) const;
    // The least change that shows that cell.
    [[nodiscard]] QPointF revealing(int row, int column, QPointF scrolled) const;

private:
    void fitColumns(const Table& table, const TableStyle& style);
    [[nodiscard]] qreal heightOf(const Table& table, const TableStyle& style, const QList<Cell>& cells,
                                 bool strong) const;

    QSizeF m_size;
    // Each has one more than there are columns or rows.
    QList<qreal> m_lefts{0, 0};
    QList<qreal> m_tops{0};
    qreal m_titles = 0;
    qreal m_totals = 0;
};

} // namespace numberyard::teacher
