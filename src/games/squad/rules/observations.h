#pragma once

#include "games/squad/rules/view.h"

namespace numberyard::squad {

// A weapon that was shown to everyone.
struct Sighting {
    int fighter = 0;
    Weapon weapon = Weapon::Rock;
    // The turn that showed it, counted from 1. The reveal is 0.
    int move = 0;

    bool operator==(const Sighting&) const = default;
};

// All that a player with a perfect memory would know.
struct Observations {
    View view;
    // Oldest first.
    std::vector<Sighting> sightings = {};

    bool operator==(const Observations&) const = default;
};

} // namespace numberyard::squad
