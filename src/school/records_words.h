#pragma once

#include "records/status.h"

// What the teacher is told about the records.
namespace numberyard {

QString noticeOf(const Trouble& trouble);
// A line for each trouble; empty when all is well.
QString noticeOf(const RecordsStatus& status);
// Why a file could not be read or written; empty if it could.
QString refusalOf(const Transfer& transfer);
// Whom a merge erased; empty if nobody.
QString erasuresOf(const Transfer& transfer);
// Where a backup put the one that it replaced. Empty if it kept none.
QString keptAsideBy(const Transfer& transfer);

} // namespace numberyard
