#pragma once

#include "core/ticks.h"
#include "learning/topic_id.h"

#include <array>
#include <string>

namespace numberyard {

// The ways that a line of working goes wrong.
enum class SlipKind : std::uint8_t {
    OneSide,
    PartOfSide,
    WrongInverse,
    PartOfBracket,
    UnlikeTerms,
    Sign,
    Arithmetic
};

constexpr auto namesOf(SlipKind /*unused*/) {
    return std::to_array<std::string_view>({"one-side", "part-of-side", "wrong-inverse", "part-of-bracket",
                                            "unlike-terms", "sign", "arithmetic"});
}

// One answer, as every game records it.
struct Attempt {
    TopicId topic = TopicId::BondsOfTen;
    // What was asked, in the game's own short notation.
    std::string item;
    // Empty when time ran out.
    std::string given;
    bool right = false;
    bool helped = false;
    Millis time = 0;
    // A SlipKind's name, if the game knows which it was. It is text, since a later release may know more.
    std::string slip = {};

    bool operator==(const Attempt&) const = default;

    static void fields(auto& self, auto&& field) {
        field("skill", self.topic);
        field("item", self.item);
        field("given", self.given);
        field("right", self.right);
        field("helped", self.helped);
        field("millis", self.time);
        field("slip", self.slip);
    }
};

// An attempt as the records give it back.
struct Recorded {
    Attempt attempt;
    // Since 1970, by a calendar that may have been wrong.
    int day = 0;
};

} // namespace numberyard
