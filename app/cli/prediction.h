#pragma once

#include "app/cli/command.h"

namespace numberyard::cli {

// Runs the app's own ratings over a file of answers, oldest first.
Output predict(const Arguments& arguments);

} // namespace numberyard::cli
