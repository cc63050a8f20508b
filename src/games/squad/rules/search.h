#pragma once

#include "core/random.h"
#include "games/squad/rules/evaluation.h"

namespace numberyard::squad {

// Expectimax with alpha-beta cuts. It always looks one move deep, and then deeper until it has visited
// `budget` positions. Chance decides between equal moves.
Action bestMove(const Observations& observations, const Weights& weights, int budget, Random& random);

} // namespace numberyard::squad
