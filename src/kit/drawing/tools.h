#pragma once

#include "learning/figure.h"

// The kit's figures as a teacher's manipulatives, with nothing to aim at.
namespace numberyard::kit {

inline constexpr int toolCount = 7;

struct Tool {
    Figure figure;
    // What the unit of an amount can be. Empty if it is fixed.
    std::vector<Fraction> units = {};
    // All its amounts have one unit.
    bool oneUnit = false;
};

// Ten-frames, part-whole, number line, array, base-ten blocks, fraction bars and bar model.
Tool toolOf(int number);
// Ten of any place become one of the next.
Figure exchanged(Figure blocks);
// Without what no longer fits, which is taken off from the last amount first. An array's `to` counts its
// groups.
Figure trimmed(Figure figure);
// What a figure shows, in the notation.
Term readingOf(const Figure& figure);

} // namespace numberyard::kit
