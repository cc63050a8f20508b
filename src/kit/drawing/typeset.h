#pragma once

#include "kit/drawing/scene.h"
#include "learning/notation.h"

#include <span>

namespace numberyard::kit {

// The box that stands for "?".
struct Blank {
    // In the notation, or as it is being typed. Empty for the question mark.
    std::string filling = {};
    QColor fill = colour::blank;
    QColor ink = colour::ink;
    bool struck = false;
    // It is at least as wide as this many digits, so that the sum stays still as they are typed.
    int digits = 1;
    // On paper it is left empty.
    bool marked = true;
};

struct Setting {
    // The text is as large as fits, up to this.
    double size = 1000;
    QColor ink = colour::ink;
    Blank blank = {};
};

// At a size of 1.
QSizeF measure(std::string_view notation, const Blank& blank = {});
// In the middle of the box, with its fractions stacked. Returns the size.
double typeset(Scene& scene, std::string_view notation, QRectF box, const Setting& setting = {});
// Each on a tab of its own, `across` to a row, and as large as fits up to `size`. The last is the conclusion.
void typesetSteps(Scene& scene, std::span<const Term> steps, std::size_t across, QRectF box, double size);
// At a size of 1, with one to a row, then two, and so on.
std::vector<QSizeF> measureSteps(std::span<const Term> steps);
// The size at which something that measures `ems` just fits.
double sizeToFit(QSizeF ems, QSizeF room, double most = 1000);

} // namespace numberyard::kit
