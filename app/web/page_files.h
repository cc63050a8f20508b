#pragma once

#include "shell/shell_model.h"

namespace numberyard::web {

// In the teacher's area, files are then opened with the browser's picker, and saved as downloads.
void handFilesToThePage(ShellModel& shell);

} // namespace numberyard::web
