#pragma once

#include <cstdint>
#include <vector>

namespace numberyard {

// One piece of a pupil's own railway. A point is a fact mastered or a level solved, and a station or a
// challenge that is won is two.
struct Reward {
    enum class Kind : std::uint8_t { Carriage, Station, Outfit };

    Kind kind = Kind::Carriage;
    // Among those of its kind, from 1.
    int number = 0;
    int points = 0;
};

// In the order that they are earned: the first at once, and each further from the last.
std::vector<Reward> railwayRewards();

} // namespace numberyard
