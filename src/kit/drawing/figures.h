#pragma once

#include "kit/drawing/typeset.h"
#include "learning/figure.h"

namespace numberyard::kit {

// How far a child has got with building a figure. The figure itself gives every piece its place.
struct Handling {
    // One for each amount.
    std::vector<int> counts;
    // The pieces that are still to come are all outlined.
    bool outlined = true;
    // There is nothing to aim at, and room for plenty.
    bool free = false;
};

// Of one place, on the tool.
inline constexpr int mostBlocks = 20;

// For each amount, where its pieces go, and after them any that a child might add. Pieces that are too small
// for a finger all have the same place, and come and go together.
using Slots = std::vector<std::vector<QRectF>>;

// `given` is the child's answer as they wrote it, for a figure that shows where it leads.
Slots drawFigure(Scene& scene, const Figure& figure, QRectF box, const Handling* handling = nullptr,
                 std::string_view given = {});
// The room that it needs in each of the ways that it can be laid out, where its labels have a size of 1.
std::vector<QSizeF> shapesOf(const Figure& figure);
// It gains nothing from a box that is wider than its shape.
bool isRigid(const Figure& figure);
// Where a value is on a question's line that has been drawn in that box.
double placeOnLine(const Figure& line, QRectF box, Fraction value);
QColor fillOf(Amount::Tone tone);

} // namespace numberyard::kit
