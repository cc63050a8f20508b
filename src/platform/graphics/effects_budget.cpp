#include "platform/graphics/effects_budget.h"

#include <algorithm>
#include <utility>

namespace numberyard {
namespace {

// A longer gap is a still screen, not a slow one.
constexpr int stillAfter = 150;
constexpr int framesPerVerdict = 30;
constexpr double notch = 0.25;

} // namespace

void EffectsBudget::frameAt(std::int64_t time, double refreshRate) {
    // Half a frame late. A faster display is not held to its own rate, and one that gives none is taken
    // for 60.
    const double lateAfter = 1500 / (refreshRate < 20 ? 60 : std::min(refreshRate, 60.0));
    const std::int64_t gap = time - std::exchange(m_lastFrame, time);
    if (gap > stillAfter)
        return;
    m_late += static_cast<double>(gap) > lateAfter ? 1 : 0;
    if (++m_frames < framesPerVerdict)
        return;
    if (m_late > framesPerVerdict / 4)
        m_share = std::max(notch, m_share - notch);
    else if (m_late == 0)
        m_share = std::min(1.0, m_share + notch);
    m_frames = 0;
    m_late = 0;
}

} // namespace numberyard
