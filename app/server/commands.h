#pragma once

#include "app/cli/command.h"

// All but the first work beside a server that is running.
namespace numberyard::server {

cli::Command serveCommand();
// Invitations and devices.
QList<cli::Command> admissionCommands();
// Accounts and the audit log.
QList<cli::Command> staffCommands();
// The directory of schools, and the retention period.
QList<cli::Command> schoolCommands();
// Backup, restore and move.
QList<cli::Command> copyCommands();

} // namespace numberyard::server
