#pragma once

#include "games/soroban/rules/method.h"

namespace numberyard::soroban {

// What to do next, from wherever the beads are. A move's beads may be moved one at a time, in any
// order or in one pinch; only a bead that the move does not want is astray.
struct Guide {
    // The first that is not done.
    int step = 0;
    bool astray = false;
    // Where the arrows lead: through that step, or back onto the way.
    Value target = 0;
};

bool isDone(const Step& step, Value beads);
// For beads that have not yet reached the end of the move.
Guide guideFor(const Move& move, Value beads);
// The move that the beads are in, or can be put back into most easily.
int nearestMove(const std::vector<Move>& moves, Value beads);

} // namespace numberyard::soroban
