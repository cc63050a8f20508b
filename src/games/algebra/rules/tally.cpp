#include "games/algebra/rules/tally.h"

#include <algorithm>

namespace numberyard::algebra {
namespace {

// Nobody reads an equation this soon, so a short line finished by then was luck.
constexpr Millis readingTime = 1500;
// And two more for each good move.
constexpr int straysForgiven = 6;

int starsReached(int percent, std::array<int, 3> thresholds) {
    return static_cast<int>(
        std::ranges::count_if(thresholds, [percent](int least) { return percent >= least; }));
}

} // namespace

std::pair<int, Tally::Shortfall> Tally::weakest(Mode mode) const {
    const bool chooses = mode == Mode::Choose;
    const int accurate =
        mode == Mode::Reveal ? starsReached(accuracy(), {66, 80, 90}) : std::max(0, 3 - misses);
    const int own = 100 * caught / std::max(1, caught + given);
    const int independent = helps == 0 ? 3 : std::min(2, starsReached(own, {50, chooses ? 66 : 75, 100}));
    const int unfrozen = freezes > 0 ? 1 : 3;
    const auto limits = std::to_array<std::pair<int, Shortfall>>(
        {{3, Shortfall::None},
         {time < readingTime ? 0 : 3, Shortfall::Haste},
         {independent, Shortfall::Help},
         {accurate, Shortfall::Misses},
         {starsReached(-spare, {-mostSpare, -2, 0}), Shortfall::Moves},
         {strays > straysForgiven + (2 * caught) ? 0 : unfrozen, Shortfall::Guessing},
         {leapt ? 2 : 3, Shortfall::Leap}});
    return std::ranges::min(limits, {}, &std::pair<int, Shortfall>::first);
}

} // namespace numberyard::algebra
