#pragma once

#include "teacher/widgets/table_layout.h"

#include <QColor>
#include <QImage>

namespace numberyard::teacher {

// Pictures and icons, each rendered once for a size and a colour.
using TablePictures = QHash<QString, QImage>;

// One frame of a table.
class TablePainter {
public:
    struct View {
        QSizeF size;
        QPointF scrolled;
        bool mirrored = false;
        int sortedColumn = -1;
        bool descending = false;
        // As column and row: what is under the mouse or a finger, and the keyboard's cursor.
        QPoint pointed{0, TableLayout::nowhere};
        QPoint cursor{0, TableLayout::nowhere};
    };

    TablePainter(QPainter& painter, const Table& table, const TableLayout& layout, const TableStyle& style,
                 const View& view, TablePictures& pictures)
        : m_painter(painter), m_table(table), m_layout(layout), m_style(style), m_view(view),
          m_pictures(pictures) {}

    void paint() const;

private:
    // `draw` is called for each column that can be seen, with the painter clipped to where it may be.
    void acrossColumns(int row, QRectF band, const std::function<void(int column, QRectF box)>& draw) const;
    void drawRow(int row) const;
    void drawHeading(QRectF band, const Cell& cell) const;
    void drawTitle(int column, QRectF box) const;
    void drawGround(const Cell& cell, Column::Kind kind, QRectF box, QRectF held, bool pointed) const;
    void drawCell(const Cell& cell, Column::Kind kind, QRectF box, bool strong, bool pointed) const;
    void drawBar(const Cell& cell, QRectF box) const;
    void drawScrollBars() const;
    void drawPicture(QRectF box, const QString& name, QColor tint) const;
    void drawWords(const DeskType& type, QRectF box, const QString& text, QColor ink,
                   Qt::Alignment side) const;
    void fill(QRectF box, QColor colour, qreal corner = 0, QColor edge = Qt::transparent) const;
    void rule(qreal y, QColor colour) const;
    [[nodiscard]] QRectF placed(QRectF box) const;

    QPainter& m_painter;
    const Table& m_table;
    const TableLayout& m_layout;
    const TableStyle& m_style;
    View m_view;
    TablePictures& m_pictures;
};

} // namespace numberyard::teacher
