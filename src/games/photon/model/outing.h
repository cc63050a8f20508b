#pragma once

#include "games/photon/rules/forge/trial.h"

namespace numberyard::photon {

enum class Mode : std::uint8_t { Campaign, Endless, Shared };

constexpr auto namesOf(Mode /*unused*/) {
    return std::to_array<std::string_view>({"campaign", "endless", "shared"});
}

// An Endless run.
struct Run {
    static constexpr int hints = 3;

    std::uint64_t seed = 0;
    int wave = 0;
    int score = 0;

    static void fields(auto& self, auto&& field) {
        field("seed", self.seed);
        field("wave", self.wave);
        field("score", self.score);
    }
};

// What is being played. A shared level came from the Workshop or from a code.
struct Outing {
    Mode mode = Mode::Campaign;
    Run run;
    Round round;
};

// The same for a level with a tray, whose campaign is the worlds.
struct ForgeOuting {
    Mode mode = Mode::Campaign;
    Run run = {};
    // Also for a level that was reached by its code.
    std::optional<forge::InWorld> place = {};
    // Its answer is in the record, as a miss.
    bool recorded = false;

    static void fields(auto& self, auto&& field) {
        field("mode", self.mode);
        field("run", self.run);
        field("place", self.place);
        field("recorded", self.recorded);
    }
};

} // namespace numberyard::photon
