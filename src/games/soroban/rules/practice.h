#pragma once

#include "core/random.h"
#include "games/soroban/rules/settings.h"
#include "games/soroban/rules/task.h"
#include "games/soroban/rules/trouble.h"

namespace numberyard::soroban {

inline constexpr int practiceLength = 10;
inline constexpr int flashLength = 5;

// A sum needs the chosen rule and no harder one. No task follows itself.
std::vector<Task> practiceTasks(const Settings& settings, const Trouble& trouble, Random& random);
// No number follows itself, or it would look like one long flash.
std::vector<Task> flashTasks(const Settings& settings, Random& random);

// From one number to the next. Even the fastest stays under three flashes a second.
constexpr Millis flashInterval(int speed) {
    return std::array{3000, 2000, 1400, 1000, 700, 500}.at(static_cast<std::size_t>(speed - 1));
}

} // namespace numberyard::soroban
