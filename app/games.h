#pragma once

#include "session/descriptor.h"

namespace numberyard {

// In the order of the home screen.
std::vector<GameDescriptor> allGames();

} // namespace numberyard
