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
    bool coach = true;
    // The coach asks before it tells.
    bool asks = true;
    bool music = true;

    bool operator==(const Settings&) const = default;

    static void fields(auto& self, auto&& field) {
        field("rules", self.rules);
        field("rival", self.rival);
        field("revealSeconds", self.revealSeconds);
        field("revealWaits", self.revealWaits);
        field("turnClock", self.turnClock);
        field("coach", self.coach);
        field("asks", self.asks);
        field("music", self.music);
    }
};

} // namespace numberyard::squad
