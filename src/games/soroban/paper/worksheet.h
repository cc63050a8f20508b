#pragma once

#include "school/print/worksheet.h"

namespace numberyard::soroban {

paper::Worksheet worksheet();

} // namespace numberyard::soroban
