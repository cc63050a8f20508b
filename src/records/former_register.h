#pragma once

#include "records/former_dates.h"
#include "records/former_ids.h"

namespace numberyard::former {

// It has no run or sequence number yet.
JournalEvent eventOf(const QString& row, Time time, const Draft& draft, qint64 guess = 0);

// The classes, pupils, edits and erasures of one file. `edits` is by counter.
QList<JournalEvent> registerEvents(const QList<Edit>& edits, const Ids& ids, const Dates& dates);

} // namespace numberyard::former
