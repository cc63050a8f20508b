#pragma once

#include "games/squad/rules/bout.h"
#include "games/squad/rules/settings.h"

namespace numberyard::squad {

// What surrounds a match: who plays Blue, and the clocks.
struct Sitting {
    Rival rival = Rival::Easy;
    // The computer's chance. It is apart from the deal's seed, so that it can tell it nothing.
    std::uint64_t whim = 0;
    // 0 for no clock.
    Millis turnLength = 0;
    // Of the reveal or the turn; 0 while neither is timed.
    Millis timeLeft = 0;
    Millis turnTime = 0;
    Millis duration = 0;
    // The depth of the coach's questions, if a lesson has set it.
    std::optional<Depth> depth = {};
    // The odds that it has asked about, and now simply tells.
    std::vector<std::string> told = {};

    bool operator==(const Sitting&) const = default;

    static void fields(auto& self, auto&& field) {
        field("rival", self.rival);
        field("whim", self.whim);
        field("turnLength", self.turnLength);
        field("timeLeft", self.timeLeft);
        field("turnTime", self.turnTime);
        field("duration", self.duration);
        field("depth", self.depth);
        field("told", self.told);
    }
};

struct SavedBout {
    static constexpr int formatVersion = 2;

    Bout::State state;

    static void fields(auto& self, auto&& field) { field("state", self.state); }
};

// A match. It shares one save with a bout, and they are told apart by their versions.
struct Saved {
    static constexpr int formatVersion = 1;

    Record record;
    Sitting sitting;
    // The last action's duel had not been seen to its end, and is shown again.
    bool duelling = false;

    static void fields(auto& self, auto&& field) {
        field("record", self.record);
        field("sitting", self.sitting);
        field("duelling", self.duelling);
    }
};

} // namespace numberyard::squad
