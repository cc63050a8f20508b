#pragma once

#include <cstdint>

namespace numberyard {

// Thins effects out while frames run late, and brings them back when there is time again.
class EffectsBudget {
public:
    // Milliseconds on a monotonic clock, and the display's frames a second.
    void frameAt(std::int64_t time, double refreshRate);
    // The share of particles worth drawing.
    [[nodiscard]] double share() const { return m_share; }

private:
    std::int64_t m_lastFrame = 0;
    int m_frames = 0;
    int m_late = 0;
    double m_share = 1;
};

} // namespace numberyard
