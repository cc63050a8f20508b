#pragma once

#include "school/print/desk_paper.h"
#include "school/school.h"

namespace numberyard::teacher {

// Whether a certificate for those dates would have anything to say.
bool hasEarned(const Ledger& ledger, Dates dates);
// For those who have, with the topics that were learnt between the dates. Any thread may call it.
QList<paper::Certificate> certificatesOf(const ClassRecords& records, Dates dates);

} // namespace numberyard::teacher
