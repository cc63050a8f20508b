#pragma once

#include "core/random.h"
#include "games/squad/rules/observations.h"

namespace numberyard::squad {

enum class Level : std::uint8_t { Random, Easy, Medium, Hard };

constexpr auto namesOf(Level /*unused*/) {
    return std::to_array<std::string_view>({"random", "easy", "medium", "hard"});
}

// The next action of the side that made these observations, which must be awaited. A set-up takes
// several, so ask again until it no longer is. The same arguments give the same action on any thread.
Action choose(Level level, const Observations& observations, Random random);

} // namespace numberyard::squad
