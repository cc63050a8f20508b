#pragma once

#include "app/cli/command.h"

namespace numberyard::cli {

QList<Command> squadCommands();

} // namespace numberyard::cli
