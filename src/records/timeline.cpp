#include "records/timeline.h"

#include <tuple>

namespace numberyard {

Time Timeline::nextBound(const Stamp& stamp, Time after) const {
    Time bound = stamp.time;
    if (const auto limits = m_limits.constFind(stamp.run); limits != m_limits.cend()) {
        for (const Limit& limit : *limits) {
            if (limit.from <= stamp.sequence && stamp.sequence <= limit.through && limit.time > after)
                bound = std::min(bound, limit.time);
        }
    }
    return bound;
}

qint64 Timeline::doubtedBefore(qint64 run, Time time) const {
    qint64 through = 0;
    for (const Limit& limit : m_limits.value(run))
        through = limit.time < time ? std::max(through, limit.through) : through;
    return through;
}

// Events that one doubt has pulled back to one moment keep the order that they had without it.
bool Timeline::precedes(const Stamp& one, const Stamp& other) const {
    for (Time after = -1;;) {
        const Time first = nextBound(one, after);
        const Time second = nextBound(other, after);
        if (first != second)
            return first < second;
        if (first == one.time || second == other.time)
            return std::tuple(first == one.time, one.run, one.sequence) <
                   std::tuple(second == other.time, other.run, other.sequence);
        after = first;
    }
}

bool isBeforeRelease(Time time) {
    // 1 January 2026. Each release should move it up to the start of its own year.
    return time < 20454 * oneDay;
}

Time horizonOf(Time now, const QList<Run>& others, const Timeline& timeline) {
    if (isBeforeRelease(now))
        return latestTime;
    // No number of clocks outvotes it by more than this. A clock that is slower still is before the release.
    constexpr Time mostOutvoted = 5 * oneYear;
    int agreeing = 1;
    int ahead = 0;
    for (const Run& run : others) {
        const Time lead = std::min(run.clock, timeline.timeOf(run)) - now;
        if (lead > clockTolerance && lead < mostOutvoted)
            ++ahead;
        else if (lead > -7 * oneDay && lead <= clockTolerance)
            ++agreeing;
    }
    return now + (ahead > agreeing ? mostOutvoted : clockTolerance);
}

} // namespace numberyard
