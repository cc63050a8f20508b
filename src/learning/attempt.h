#pragma once

#include "core/ticks.h"
#include "learning/skill.h"

#include <string>

namespace numberyard {

// One answer, as every game records it.
struct Attempt {
    Skill skill = Skill::BondsOfTen;
    // What was asked, in the game's own short notation.
    std::string item;
    // Empty when time ran out.
    std::string given;
    bool right = false;
    bool helped = false;
    Millis time = 0;

    bool operator==(const Attempt&) const = default;

    static void fields(auto& self, auto&& field) {
        field("skill", self.skill);
        field("item", self.item);
        field("given", self.given);
        field("right", self.right);
        field("helped", self.helped);
        field("millis", self.time);
    }
};

// An attempt as the records give it back.
struct Recorded {
    Attempt attempt;
    // Since 1970, by a calendar that may have been wrong.
    int day = 0;
};

} // namespace numberyard
