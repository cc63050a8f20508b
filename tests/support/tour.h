#pragma once

#include "support/rig.h"

namespace numberyard::test {

// Plays from a first launch through every screen, and calls `visit` with the name of each.
void tour(Rig& rig, const std::function<void(const QString&)>& visit);

} // namespace numberyard::test
