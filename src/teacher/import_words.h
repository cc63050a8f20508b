#pragma once

#include "school/enrolment.h"

namespace numberyard::teacher {

// A line for each pair of classes, with the names where they are few.
QString movesText(const QList<Enrolment::Move>& moves);
// The same for each class that some leave, and then what becomes of them.
QString leaversText(const QList<Enrolment::Leaver>& leavers);
// For a list of `listed` pupils, of whom `doubtful` are offered as matches.
QString outcomeText(const Enrolment& enrolment, qsizetype leavers, qsizetype listed, int doubtful);

} // namespace numberyard::teacher
