#pragma once

#include "kit/drawing/typeset.h"

// What is written on and around a figure.
namespace numberyard::kit {

struct Label {
    Term text;
    // What it belongs to, along a row.
    double x = 0;
    QColor ink = colour::ink;
    // With a fill, it is on a tag.
    QColor fill = colour::none;
    QColor edge = colour::none;
    // It is left out where it would be in the way.
    bool spare = false;
    // Of the size of its row.
    double share = 1;

    // The child's own answer, which is struck and has the colours of a miss.
    static Label wrong(Term text, double x = 0);
    [[nodiscard]] bool isWrong() const { return edge == colour::wrong; }
    // At a size of 1, with the room that it keeps from its neighbours.
    [[nodiscard]] QSizeF ems() const;
};

// As large as fits, up to `size`.
void drawLabel(Scene& scene, const Label& label, QRectF box, double size);
// They keep out of each other's way. If `level` is given, one that has had to move points back to that
// height.
void drawLabelRow(Scene& scene, std::vector<Label> labels, QRectF row, double size,
                  std::optional<double> level = {});
// Along the stretch between two points, with its tip towards `rise`.
void drawBrace(Scene& scene, QPointF from, QPointF to, QPointF rise);
// On a badge between two columns of a chart, where a letter's point would be lost.
void drawDecimalMark(Scene& scene, QPointF centre, double size);
void drawCross(Scene& scene, QPointF centre, double side, QColor ink);
// Its tip is at `tip`, and it is as long as `along`.
void drawArrowhead(Scene& scene, QPointF tip, QPointF along, QColor fill);

} // namespace numberyard::kit
