#pragma once

#include "learning/topic_id.h"

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace numberyard::race {

enum class Style : std::uint8_t { Endurance, Survival, Sprint };

constexpr auto namesOf(Style /*unused*/) {
    return std::to_array<std::string_view>({"endurance", "survival", "sprint"});
}

// A mix, or one of the stations.
// NOLINTNEXTLINE(performance-enum-size): it counts topics.
enum class FactSet : std::uint16_t { Mixed };

const std::vector<std::string_view>& namesOf(FactSet /*unused*/);
FactSet setOf(TopicId topic);

enum class PaceName : std::uint8_t { Preschool, Kindergarten, Relaxed, Slow, Normal, Fast, Expert, Auto };

constexpr auto namesOf(PaceName /*unused*/) {
    return std::to_array<std::string_view>(
        {"preschool", "kindergarten", "relaxed", "slow", "normal", "fast", "expert", "auto"});
}

// How the given number is shown.
enum class Display : std::uint8_t { Numeral, TenFrame, Beads, Mix };

constexpr auto namesOf(Display /*unused*/) {
    return std::to_array<std::string_view>({"numeral", "frame", "beads", "mix"});
}

enum class Players : std::uint8_t { Solo, Teams, ClassTrain, WholeClass };

constexpr auto namesOf(Players /*unused*/) {
    return std::to_array<std::string_view>({"solo", "teams", "class-train", "whole-class"});
}

// What the set-up screen chooses.
struct Settings {
    static constexpr int formatVersion = 1;

    Style style = Style::Endurance;
    FactSet set = setOf(TopicId::BondsOfFive);
    PaceName pace = PaceName::Auto;
    Display display = Display::Numeral;
    bool questionClock = true;
    bool chatter = true;
    Players players = Players::Solo;
    // What Mixed holds.
    std::vector<TopicId> mix = {TopicId::BondsOfFive, TopicId::BondsOfTen};
    // Of the times tables, and of their divisions.
    std::vector<int> tables = {2, 5, 10};

    bool operator==(const Settings&) const = default;

    static void fields(auto& self, auto&& field) {
        field("style", self.style);
        field("set", self.set);
        field("pace", self.pace);
        field("display", self.display);
        field("questionClock", self.questionClock);
        field("chatter", self.chatter);
        field("players", self.players);
        field("mix", self.mix);
        field("tables", self.tables);
    }
};

} // namespace numberyard::race
