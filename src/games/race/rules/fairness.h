#pragma once

#include "games/race/rules/simulation.h"

namespace numberyard::race {

// A made-up pupil, and the share of Endurance races that they should win.
struct Band {
    Trial trial;
    double leastWins = 0;
    double mostWins = 1;
};

// Every pace and Auto, with the fact set, runs and seed of `base`. Random taps always get the set with
// the fewest tiles, where luck goes furthest.
std::vector<Band> fairnessBands(const Trial& base);

} // namespace numberyard::race
