#pragma once

#include "app/cli/command.h"

namespace numberyard::cli {

QList<Command> raceCommands();

} // namespace numberyard::cli
