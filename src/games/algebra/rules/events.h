#pragma once

#include "learning/attempt.h"

#include <vector>

namespace numberyard::algebra {

struct Event {
    enum class Kind : std::uint8_t {
        // A symbol from the rain, or from Help, has its place.
        Caught,
        Given,
        Erased,
        Missed,
        // True of the line, but not written in it.
        Excused,
        Cracked,
        Healed,
        Froze,
        Helped,
        // What Check found in a line that did not bring the end nearer.
        Tipped,
        Unreadable,
        Kept,
        LineDone,
        Solved,
        Unlocked,
        Collapsed,
        Ended,
        WormCame,
        Marked,
        Stolen,
        Burst,
        // There is an attempt to record.
        Attempted,
    };

    Kind kind = Kind::Caught;
    // The row of the working, in which the equation is 0, and the character in it. For a worm, its id.
    int row = 0;
    int index = 0;
    char32_t symbol = 0;
    Attempt attempt = {};
};

using Events = std::vector<Event>;

} // namespace numberyard::algebra
