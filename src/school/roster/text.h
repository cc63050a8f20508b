#pragma once

#include "school/roster/table.h"

namespace numberyard::roster {

// Finds the separator, and reads quotes as spreadsheets write them. Cells are trimmed, but for the
// space in "Ashgrove, Poppy", which is all that tells it from "Poppy,Ashgrove".
[[nodiscard]] Sheet splitText(QString text);

} // namespace numberyard::roster
