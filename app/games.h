#pragma once

#include "gamekit/descriptor.h"

namespace numberyard {

// In the order of the home screen. The build writes this function, from src/games/list.txt.
std::vector<GameDescriptor> allGames();

} // namespace numberyard
