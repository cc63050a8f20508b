#pragma once

#include "school/roster/listing.h"

namespace numberyard::roster {

// Equal for the same name in any case.
[[nodiscard]] QString nameKey(const Entry& entry);

// Marks the rows that repeat a pupil: by their id and their name, and in a log by their name alone. Ids that
// are not school-wide are cleared.
void markRepeats(QList<Row>& rows, bool log);

} // namespace numberyard::roster
