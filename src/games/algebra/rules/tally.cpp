#include "games/algebra/rules/tally.h"

namespace numberyard::algebra {
namespace {

// Nobody reads an equation this soon, so a short line finished by then was luck.
constexpr Millis readingTime = 1500;

int starsReached(int percent, std::array<int, 3> thresholds) {
    return static_cast<int>(
        std::ranges::count_if(thresholds, [percent](int least) { return percent >= least; }));
}

} // namespace

int Tally::stars(Mode mode) const {
    const int accurate =
        mode == Mode::Write ? std::max(0, 3 - misses) : starsReached(accuracy(), {66, 80, 90});
    const int own = 100 * caught / std::max(1, caught + given);
    const int independent = helps == 0 ? 3 : std::min(2, starsReached(own, {50, 75, 100}));
    if (time < readingTime)
        return 0;
    return std::min({accurate, independent, leapt ? 2 : 3, freezes > 0 ? 1 : 3});
}

} // namespace numberyard::algebra
