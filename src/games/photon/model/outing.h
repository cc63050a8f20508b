#pragma once

#include "games/photon/rules/round.h"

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

} // namespace numberyard::photon
