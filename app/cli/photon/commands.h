#pragma once

#include "app/cli/command.h"

namespace numberyard::cli {

QList<Command> photonCommands();

} // namespace numberyard::cli
