#pragma once

#include "school/enrolment.h"

namespace numberyard::teacher {

// A line for each pair of classes, with the names where they are few.
QString movesText(const QList<Enrolment::Move>& moves);
// For a list of `listed` pupils, of whom `doubtful` are offered as matches.
QString outcomeText(const Enrolment& enrolment, qsizetype listed, int doubtful);

} // namespace numberyard::teacher
