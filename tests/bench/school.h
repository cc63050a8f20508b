#pragma once

#include <QSize>
#include <QTextStream>

namespace numberyard::test {

// The launch, signing in and merging, in a school of 1,000 pupils and two million answers.
bool schoolIsInBudget(QTextStream& out, QSize size);
// A pupil's device joins that school's board, for all of its classes.
bool newTabletIsInBudget(QTextStream& out);

} // namespace numberyard::test
