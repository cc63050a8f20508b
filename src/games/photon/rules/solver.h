#pragma once

#include "core/steps.h"
#include "games/photon/rules/level.h"

namespace numberyard::photon {

enum class Verdict : std::uint8_t {
    Solved,
    // By any number of mirrors.
    Unsolvable,
    // By as many as were allowed.
    NeedsMore,
    OverBudget,
};

struct Search {
    // Enough for any level that the generator makes, and about a second's work.
    static constexpr int fullBudget = 1500000;

    // Fewer mirrors than `least` are known not to win.
    int least = 0;
    int most = mostCells;
    // In boards tried, so that every machine gives up at the same one.
    int budget = fullBudget;
};

struct Solution {
    Verdict verdict = Verdict::Unsolvable;
    // The fewest that win, in the order that the light meets them.
    Mirrors mirrors;
    int boardsTried = 0;
};

// docs/photon.md explains the search, and why what it skips cannot hide a better answer.
Solution solve(const Level& level, Search search = {});
Steps<Solution> solving(const Level& level, Search search = {});

} // namespace numberyard::photon
