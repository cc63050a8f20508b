#pragma once

#include "app/cli/command.h"

namespace numberyard::cli {

struct Program {
    QString name;
    QList<Command> commands;
    // The command that is meant when none is named.
    QString usual = {};
};

// Runs the command that the program's arguments name, prints its output, and returns the exit code.
int dispatch(const Program& program);

} // namespace numberyard::cli
