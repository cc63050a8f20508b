#pragma once

#include "core/ticks.h"

namespace numberyard::photon {

struct Score {
    static constexpr int most = 400;

    int stars = 0;
    int bonus = 0;

    [[nodiscard]] constexpr int points() const { return (100 * stars) + bonus; }

    bool operator==(const Score&) const = default;
};

constexpr Score scoreFor(int par, int mirrors, Millis time, bool hinted) {
    const int stars = 1 + (mirrors <= par + 2 ? 1 : 0) + (mirrors <= par && !hinted ? 1 : 0);
    int bonus = hinted ? 0 : 100;
    for (Millis allowed = 10000 + (5000 * par); time > allowed && bonus > 0; allowed *= 2)
        bonus = bonus > 25 ? bonus / 2 : 0;
    return {stars, bonus};
}

} // namespace numberyard::photon
