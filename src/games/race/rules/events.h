#pragma once

#include <cstdint>
#include <vector>

namespace numberyard::race {

// What happened in a step or an action, for the view and the record.
struct Event {
    enum class Kind : std::uint8_t {
        Count, // value: 3, 2, 1, then 0 for GO
        Started,
        Asked,     // who: lane
        Answered,  // who: lane; the answer is the last in its tally
        Mastered,  // who: lane; about that answer
        NeedsHelp, // who: lane; about that answer
        LaneLap,   // who: lane; value: laps done
        RivalLap,  // who: rival; value: laps done
        Overtook,  // who: the rival that went ahead
        Overtaken, // who: the rival that fell behind
        Spoke,     // who: rival
        Station,   // who: station, from 1; value: passengers boarding; extra: passengers alighting
        RouteEnded,
        Finished,
    };

    Kind kind = Kind::Count;
    int who = 0;
    int value = 0;
    int extra = 0;

    bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

} // namespace numberyard::race
