#pragma once

#include "app/cli/command.h"

namespace numberyard::cli {

QList<Command> algebraCommands();

} // namespace numberyard::cli
