#pragma once

#include "games/photon/rules/forge/worlds.h"

#include <QString>

namespace numberyard::photon::forge {

struct WorldLevel {
    InWorld place;
    Puzzle puzzle;
    std::string tipName;

    // What Lux says first.
    [[nodiscard]] QString tip() const;
};

// Of its file in resources/photon/levels/worlds, in order.
const std::vector<WorldLevel>& levelsOf(World world);
// Null if there is none.
const WorldLevel* worldLevel(InWorld place);

} // namespace numberyard::photon::forge
