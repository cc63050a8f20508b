#pragma once

#include "games/algebra/rules/working.h"

namespace numberyard::algebra {

enum class Level : std::uint8_t { Easy, Medium, MediumToo };

constexpr auto namesOf(Level /*unused*/) {
    return std::to_array<std::string_view>({"easy", "medium", "medium-too"});
}

// From the level's file in resources/algebra/problems, which has only the equations.
std::vector<std::string> equationsOf(Level level);
std::vector<Problem> problemsOf(Level level);

} // namespace numberyard::algebra
