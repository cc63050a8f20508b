#pragma once

#include "app/cli/command.h"

namespace numberyard::cli {

QList<Command> topicCommands();

} // namespace numberyard::cli
