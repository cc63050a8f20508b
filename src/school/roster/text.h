#pragma once

#include "school/roster/table.h"

namespace numberyard::roster {

// Finds the separator, and reads quotes as spreadsheets write them. Cells are trimmed, but for the
// space in "Ashgrove, Poppy", which is all that tells it from "Poppy,Ashgrove".
[[nodiscard]] Sheet splitText(QString text);
// For a table of any length whose first line is its header: each row that is not empty, with its number.
void forEachRow(QString text, const std::function<void(const QStringList& cells, qint64 number)>& take);

} // namespace numberyard::roster
