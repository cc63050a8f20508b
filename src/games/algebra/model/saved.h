#pragma once

#include "games/algebra/rules/state.h"

namespace numberyard::algebra {

// Where a pupil is in a level, set or chapter.
struct Outing {
    std::string deck;
    // The working is derived from it again when a save is opened. Choose the move keeps its task instead.
    std::string equation;
    // In this round. Retrying a problem does not count it twice.
    int solved = 0;
    bool counted = false;
    // Of the balance, as the problem began.
    Bounded<0, 2> fade = {};

    static void fields(auto& self, auto&& field) {
        field("deck", self.deck);
        field("equation", self.equation);
        field("solved", self.solved);
        field("counted", self.counted);
        field("fade", self.fade);
    }
};

struct Saved {
    static constexpr int formatVersion = 1;

    Outing outing;
    State state;

    static void fields(auto& self, auto&& field) {
        field("outing", self.outing);
        field("state", self.state);
    }
};

} // namespace numberyard::algebra
