#pragma once

#include "school/print/worksheet.h"

namespace numberyard::photon {

paper::Worksheet worksheet();

} // namespace numberyard::photon
