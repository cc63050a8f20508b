#pragma once

#include "ui/abacus/rules/beads.h"

// The inside of the frame. Lengths down are in bead heights from the top. Lengths across are in rods
// from the right, so that the whole part is the place.
namespace numberyard::abacus::field {

inline constexpr double travel = 0.9;
inline constexpr double barTop = 1 + travel;
inline constexpr double barHeight = 0.5;
inline constexpr double barMiddle = barTop + (barHeight / 2);
inline constexpr double height = barTop + barHeight + 4 + travel;

struct Point {
    double across = 0;
    double down = 0;
};

// `offset` is 0 for a resting bead and 1 for one at the bar.
constexpr double topOf(Bead bead, double offset) {
    return bead.deck == Deck::Heaven ? offset * travel
                                     : barTop + barHeight + bead.rank + ((1 - offset) * travel);
}

// The free length of rod, which lies beyond the active beads.
constexpr double gapTop(Deck deck, int active) {
    return deck == Deck::Heaven ? 1 - active : barTop + barHeight + active;
}

} // namespace numberyard::abacus::field
