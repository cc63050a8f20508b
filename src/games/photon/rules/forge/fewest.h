#pragma once

#include "games/photon/rules/forge/layout.h"
#include "games/photon/rules/solver.h"

namespace numberyard::photon::forge {

struct Quest {
    // About a second's work.
    static constexpr int fullBudget = 5000000;

    // Pieces that stay where they are.
    Board kept = {};
    // How many more it may place.
    int most = mostInATray;
    // In boards tried, so that every machine gives up at the same one.
    int budget = fullBudget;
};

struct Answer {
    Verdict verdict = Verdict::Unsolvable;
    // The kept pieces, and then the fewest more that win, in the order that the light meets them.
    Board board;
    int boardsTried = 0;
};

// docs/photon.md explains the search, and why what it skips cannot hide a better answer.
Answer fewest(const Layout& layout, const Quest& quest = {});
Steps<Answer> seekingFewest(const Layout& layout, const Quest& quest = {});

} // namespace numberyard::photon::forge
