#pragma once

#include "games/soroban/rules/settings.h"
#include "school/print/worksheet.h"

namespace numberyard::soroban {

// For one of the drills that are written.
paper::Sheet writtenSheet(Drill drill, Random& random);
// Two pages: the columns, and then the rest.
paper::Sheet kyuSheet(int kyu, Random& random);
// For the teacher to sign.
paper::Sheet certificateSheet(int kyu);

} // namespace numberyard::soroban
