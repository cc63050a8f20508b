#pragma once

#include "core/bounded.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace numberyard::algebra {

enum class Mode : std::uint8_t { Reveal, Write, Choose };
enum class Speed : std::uint8_t { Normal, Slow, Slowest };

constexpr auto namesOf(Mode /*unused*/) {
    return std::to_array<std::string_view>({"reveal", "write", "choose"});
}

constexpr auto namesOf(Speed /*unused*/) {
    return std::to_array<std::string_view>({"normal", "slow", "slowest"});
}

struct Settings {
    static constexpr int formatVersion = 1;

    Mode mode = Mode::Reveal;
    Mode chapterMode = Mode::Choose;
    Speed speed = Speed::Normal;
    bool worms = true;
    // In a level's round.
    Bounded<1, 20> problems{5};

    bool operator==(const Settings&) const = default;

    static void fields(auto& self, auto&& field) {
        field("mode", self.mode);
        field("chapterMode", self.chapterMode);
        field("speed", self.speed);
        field("worms", self.worms);
        field("problems", self.problems);
    }
};

} // namespace numberyard::algebra
