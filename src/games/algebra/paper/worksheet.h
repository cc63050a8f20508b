#pragma once

#include "school/print/worksheet.h"

namespace numberyard::algebra {

paper::Worksheet worksheet();

} // namespace numberyard::algebra
