#pragma once

#include "school/print/worksheet.h"

namespace numberyard {

QList<paper::Worksheet> allWorksheets();

} // namespace numberyard
