#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace numberyard {

using Millis = int;

// Every game's rules advance in steps of this length.
inline constexpr Millis stepMs = 20;

inline Millis toMillis(double seconds) {
    return static_cast<Millis>(std::lround(seconds * 1000));
}

constexpr double toSeconds(Millis time) {
    return time / 1000.0;
}

// Turns uneven real time into whole steps.
class StepCounter {
public:
    // After a stall the game loses time rather than leaping ahead of the child.
    static constexpr Millis mostCatchUp = 200;

    int take(std::int64_t elapsed) {
        m_owed += static_cast<Millis>(std::clamp<std::int64_t>(elapsed, 0, mostCatchUp));
        const int steps = m_owed / stepMs;
        m_owed %= stepMs;
        return steps;
    }

private:
    Millis m_owed = 0;
};

} // namespace numberyard
