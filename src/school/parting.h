#pragma once

#include "school/register.h"

// Making several children of enrolments that count as one.
namespace numberyard {

// In the same class, with the same school id and name.
bool areListedAlike(const RegisterFacts& facts, const QString& oneId, const QString& otherId);
// One more for a pupil. Play goes under the newest, so what follows a join stays theirs if it is undone.
QList<Draft> enrolmentLike(const RegisterFacts& facts, const Pupil& pupil, const QString& placedIn);

// Each part becomes one child, and is offered as a match for the others.
QList<Draft> partingInto(const QList<QStringList>& parts);

// What could be taken out of a child who is really two: one enrolment, with the later ones that list them
// alike. `ids` are the child's, oldest first, and no part has them all.
QList<QStringList> partsOf(const RegisterFacts& facts, const QStringList& ids);

} // namespace numberyard
