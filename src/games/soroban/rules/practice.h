#pragma once

#include "core/random.h"
#include "games/soroban/rules/settings.h"
#include "games/soroban/rules/state.h"
#include "games/soroban/rules/task.h"
#include "games/soroban/rules/trouble.h"

namespace numberyard::soroban {

inline constexpr int practiceLength = 10;
inline constexpr int flashLength = 5;
inline constexpr int anzanLength = 8;

// A sum needs the chosen rule and no harder one. No task follows itself.
std::vector<Task> practiceTasks(const Settings& settings, const Trouble& trouble, Random& random);
// No number follows itself, or it would look like one long flash.
std::vector<Task> flashTasks(const Settings& settings, Random& random);
// For a step of the road. They grow from three numbers to five.
std::vector<Task> anzanTasks(Fade fade, int digits, Random& random);

// Time to say a number, and then to add it.
constexpr Millis dictationInterval(int digits) {
    return 1400 + (900 * digits);
}

// From one number to the next. Even the fastest stays under three flashes a second.
constexpr Millis flashInterval(int speed) {
    return std::array{3000, 2000, 1400, 1000, 700, 500}.at(static_cast<std::size_t>(speed - 1));
}

} // namespace numberyard::soroban
