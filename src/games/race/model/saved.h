#pragma once

#include "games/race/model/round.h"

namespace numberyard::race {

struct Saved {
    static constexpr int formatVersion = 2;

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

// A race or a quiz of version 1 as version 2. Any other is left as it is.
Document upgraded(const Document& saved);

} // namespace numberyard::race
