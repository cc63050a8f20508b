#pragma once

#include "school/roster/columns.h"
#include "school/roster/headings.h"
#include "school/roster/sample.h"

// Where a list names its classes in some other way than a column of their own.
namespace numberyard::roster {

// Year 3's "A" and year 4's "A" are two classes, whereas "Oak" may hold both years.
void addYearToClass(const Header& header, const Sample& sample, Columns& columns);
// "4A", from a line such as "Class: 4A" above its pupils. Empty for any other row.
[[nodiscard]] QString classAnnouncedBy(const QStringList& row);

} // namespace numberyard::roster
