#pragma once

#include "gamekit/descriptor.h"

namespace numberyard::race {

GameDescriptor descriptor();

} // namespace numberyard::race
