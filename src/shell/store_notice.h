#pragma once

#include "storage/records.h"

namespace numberyard {

// What the teacher is told about the records; empty when all is well.
QString noticeFor(const StoreStatus& status);

} // namespace numberyard
