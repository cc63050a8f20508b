#pragma once

#include "learning/mastery.h"

#include <vector>

// Which fact to ask next, so that a pupil gets about four in five right.
namespace numberyard {

inline constexpr double aimedSuccess = 0.8;

// One weight for each fact. Untried facts go first, so that the weak ones are found, but never straight
// after a miss. `estimates` is in the order of `facts`. `answers` and `right` count the
// round so far: they make up for what the estimates have got wrong.
std::vector<double> askingWeights(std::span<const Question> facts, std::span<const Estimate> estimates,
                                  int answers, int right, bool justMissed);

} // namespace numberyard
