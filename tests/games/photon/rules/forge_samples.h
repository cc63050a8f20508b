#pragma once

#include "core/random.h"
#include "games/photon/rules/forge/trial.h"

namespace numberyard::test {

// Rows are parted by "|". It throws if they are no layout.
photon::forge::Layout layoutOf(std::string text);
photon::forge::Trial trialOf(const photon::forge::Puzzle& puzzle);
// Small, crowded, and with every kind of piece but a second combiner. Its crystal wants what some light has.
photon::forge::Layout anyLayout(Random& random);
photon::forge::Move anyMove(const photon::forge::Trial& trial, Random& random);

} // namespace numberyard::test
