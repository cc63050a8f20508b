#pragma once

#include "core/bounded.h"
#include "core/ticks.h"
#include "games/squad/rules/match.h"
#include "games/squad/rules/opponent.h"

namespace numberyard::squad {

enum class Rival : std::uint8_t { Easy, Medium, Hard, Friend };
enum class TurnClock : std::uint8_t { Off, Ten, Fifteen, Thirty };

constexpr auto namesOf(Rival /*unused*/) {
    return std::to_array<std::string_view>({"easy", "medium", "hard", "friend"});
}

constexpr auto namesOf(TurnClock /*unused*/) {
    return std::to_array<std::string_view>({"off", "10", "15", "30"});
}

constexpr Level levelOf(Rival rival) {
    return std::array{Level::Easy, Level::Medium, Level::Hard, Level::Easy}.at(
        static_cast<std::size_t>(rival));
}

constexpr Millis lengthOf(TurnClock clock) {
    return std::array{0, 10000, 15000, 30000}.at(static_cast<std::size_t>(clock));
}

struct Settings {
    static constexpr int formatVersion = 1;

    Rules rules = Rules::Memory;
    Rival rival = Rival::Easy;
    Bounded<3, 15> revealSeconds{10};
    bool revealWaits = false;
    TurnClock turnClock = TurnClock::Off;
    bool coach = false;
    bool music = true;

    bool operator==(const Settings&) const = default;

    static void fields(auto& self, auto&& field) {
        field("rules", self.rules);
        field("rival", self.rival);
        field("revealSeconds", self.revealSeconds);
        field("revealWaits", self.revealWaits);
        field("turnClock", self.turnClock);
        field("coach", self.coach);
        field("music", self.music);
    }
};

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

    bool operator==(const Sitting&) const = default;

    static void fields(auto& self, auto&& field) {
        field("rival", self.rival);
        field("whim", self.whim);
        field("turnLength", self.turnLength);
        field("timeLeft", self.timeLeft);
        field("turnTime", self.turnTime);
        field("duration", self.duration);
    }
};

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
