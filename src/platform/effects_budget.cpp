#include "platform/effects_budget.h"

#include <algorithm>
#include <utility>

namespace numberyard {
namespace {

constexpr int lateAfter = 25;
// A longer gap is a still screen, not a slow one.
constexpr int stillAfter = 150;
constexpr int framesPerVerdict = 30;
constexpr double notch = 0.25;

} // namespace

void EffectsBudget::frameAt(std::int64_t time) {
    const std::int64_t gap = time - std::exchange(m_lastFrame, time);
    if (gap > stillAfter)
        return;
    m_late += gap > lateAfter ? 1 : 0;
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
