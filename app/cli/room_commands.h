#pragma once

#include "app/cli/command.h"

namespace numberyard::cli {

QList<Command> roomCommands();

} // namespace numberyard::cli
