#pragma once

#include "games/race/model/round.h"

namespace numberyard::race {

struct Saved {
    static constexpr int formatVersion = 1;

    Settings settings;
    std::vector<Fact> drill;
    std::vector<Seat> seats;
    State state;

    static void fields(auto& self, auto&& field) {
        field("settings", self.settings);
        field("drill", self.drill);
        field("seats", self.seats);
        field("state", self.state);
    }
};

} // namespace numberyard::race
