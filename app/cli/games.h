#pragma once

#include "app/cli/command.h"

namespace numberyard {

// Of each game that has a folder here. The build writes this function.
QList<QList<cli::Command>> commandsOfGames();

} // namespace numberyard
