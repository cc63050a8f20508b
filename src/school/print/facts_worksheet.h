#pragma once

#include "school/print/worksheet.h"

namespace numberyard::paper {

// Each pupil's own weak facts, from all that they have met, from one set or from chosen tables.
Worksheet factsWorksheet();

} // namespace numberyard::paper
