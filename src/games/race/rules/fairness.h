#pragma once

#include "games/race/rules/simulation.h"

namespace numberyard::race {

// A made-up pupil, and the share of Endurance races that they should win.
struct Band {
    Trial trial;
    double leastWins = 0;
    double mostWins = 1;
};

// Every pace and Auto, in the fact set of `base` and with its runs and seed.
std::vector<Band> fairnessBands(const Trial& base);

} // namespace numberyard::race
