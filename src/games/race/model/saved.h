#pragma once

#include "games/race/model/round.h"

namespace numberyard::race {

struct Saved {
    static constexpr int formatVersion = 3;

    Settings settings;
    std::vector<Question> drill;
    std::vector<Seat> seats;
    State state;

    static void fields(auto& self, auto&& field) {
        field("settings", self.settings);
        field("drill", self.drill);
        field("seats", self.seats);
        field("state", self.state);
    }
};

// A race or a quiz of an earlier version as one of this. Any other is left as it is.
Document upgraded(const Document& saved);

} // namespace numberyard::race
