#pragma once

#include "records/event.h"

#include <QHash>

namespace numberyard {

// Clocks that differ by less than this are both believed.
inline constexpr Time clockTolerance = 600 * oneSecond;

// The order of events, which is the same on every device that holds the same ones. It goes by their times,
// except that a doubt pulls those from a clock that ran ahead back to when a sound clock saw them.
class Timeline {
public:
    // These sequence numbers of a run were used no later than `time`.
    struct Limit {
        qint64 from = 0;
        qint64 through = 0;
        Time time = 0;
    };

    void doubt(qint64 run, const Limit& limit) { m_limits[run] << limit; }
    // The last of a run's sequence numbers that have been pulled back to before a time, or 0.
    [[nodiscard]] qint64 doubtedBefore(qint64 run, Time time) const;

    [[nodiscard]] Time timeOf(const Stamp& stamp) const { return nextBound(stamp, -1); }
    [[nodiscard]] Time timeOf(const Run& run) const { return timeOf(Stamp{run.id, run.highest, run.time}); }
    [[nodiscard]] bool precedes(const Stamp& one, const Stamp& other) const;
    // For people and for forgetting. A date is given up only while it lies in the reader's future too, so a
    // doubt from a slow clock spoils no dates.
    [[nodiscard]] Time dateOf(const Stamp& stamp, Time now) const {
        return stamp.time <= now + clockTolerance ? stamp.time : timeOf(stamp);
    }

private:
    // The earliest limit on it that is later than `after`, or else its own time.
    [[nodiscard]] Time nextBound(const Stamp& stamp, Time after) const;

    QHash<qint64, QList<Limit>> m_limits;
};

// The latest time that a device whose clock reads `now` should believe. `others` has the last run of each
// other device, whose clocks can outvote its own.
Time horizonOf(Time now, const QList<Run>& others, const Timeline& timeline);
// No sound clock reads less.
bool isBeforeRelease(Time time);

} // namespace numberyard
