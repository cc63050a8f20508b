#include "room/signs.h"

#include <span>

namespace numberyard::room {
namespace {

constexpr Millis idleAfter = 60000;
// Too quick to have read the question.
constexpr Millis hasty = 1200;
constexpr int tooMany = 3;

int countAmongLast(const Report& report, std::size_t count, bool (*test)(const Attempt&)) {
    return static_cast<int>(
        std::ranges::count_if(std::span(report.recent).last(std::min(count, report.recent.size())), test));
}

} // namespace

Sign signOf(const Report& report, Millis quiet, bool noClocks) {
    if (report.stage == Stage::Finished)
        return Sign::Finished;
    if (quiet >= idleAfter * (noClocks ? 3 : 1))
        return Sign::Idle;
    if (countAmongLast(report, 5, [](const Attempt& each) { return !each.right && each.time < hasty; }) >=
        tooMany)
        return Sign::Guessing;
    return countAmongLast(report, 4, [](const Attempt& each) { return !each.right; }) >= tooMany
               ? Sign::Stuck
               : Sign::Working;
}

} // namespace numberyard::room
