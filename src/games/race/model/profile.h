#pragma once

#include "games/race/rules/auto_pace.h"

namespace numberyard::race {

// What the race remembers about a pupil.
struct Profile {
    static constexpr int formatVersion = 1;

    PairBook pairs;
    AutoPace autoPace;
    // The best score for each style and set, such as "sprint/ten".
    std::map<std::string, int> bests;

    static void fields(auto& self, auto&& field) {
        field("pairs", self.pairs);
        field("autoPace", self.autoPace);
        field("bests", self.bests);
    }
};

} // namespace numberyard::race
