#pragma once

#include "games/photon/rules/level.h"

namespace numberyard::photon {

// A way to win that keeps as much of the pupil's beam as two stars allow. `solution` is the last resort.
Mirrors goalFrom(const Level& level, const Mirrors& board, const Mirrors& solution);

// The first cell along the goal's light where the board differs; -1 if there is none, and it has won.
int firstDifference(const Level& level, const Mirrors& board, const Mirrors& goal);

// A mirror that the goal has no use for, if there are too many such for two stars; otherwise -1.
int costlyStray(const Mirrors& board, const Mirrors& goal, int par);

} // namespace numberyard::photon
