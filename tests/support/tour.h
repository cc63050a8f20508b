#pragma once

#include "support/rig.h"

namespace numberyard::test {

using Visit = std::function<void(const QString& screen)>;

// Plays from a first launch through every screen, and calls `visit` with the name of each.
void tour(Rig& rig, const Visit& visit);

// Each game's part of it, from home and back.
void tourRace(Rig& rig, const Visit& visit);
void tourSoroban(Rig& rig, const Visit& visit);
void tourPhoton(Rig& rig, const Visit& visit);
void tourAlgebra(Rig& rig, const Visit& visit);
void tourSquad(Rig& rig, const Visit& visit);

} // namespace numberyard::test
