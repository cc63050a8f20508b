#pragma once

#include "app/cli/command.h"

namespace numberyard::cli {

QList<Command> sorobanCommands();

} // namespace numberyard::cli
