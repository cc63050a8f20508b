#pragma once

#include "school/print/worksheet.h"

namespace numberyard::paper {

// Each pupil's own weak facts, from all that they have met or from one set.
Worksheet factsWorksheet();

} // namespace numberyard::paper
