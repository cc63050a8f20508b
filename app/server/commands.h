#pragma once

#include "app/cli/command.h"

namespace numberyard::server {

cli::Command serveCommand();
// Those for invitations and devices. They work beside a server that is running.
QList<cli::Command> admissionCommands();

} // namespace numberyard::server
