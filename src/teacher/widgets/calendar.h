#pragma once

#include "learning/ledger.h"
#include "teacher/widgets/table.h"

namespace numberyard::teacher {

// A row for each week, under a heading for each month. The number of a cell is its day.
Table calendarOf(Dates dates, int chosen);
QString calendarRowOf(int day);

// The first day of that week, as the system's country counts it.
int weekBeginningOf(int day);
bool isWorkingDay(int day);
// "Mon"
QString weekdayText(int day);

} // namespace numberyard::teacher
