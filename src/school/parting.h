#pragma once

#include "records/register_facts.h"

// Making several children of enrolments that count as one.
namespace numberyard {

// Each part becomes one child, and is offered as a match for the others.
QList<Draft> partingInto(const QList<QStringList>& parts);

// What could be taken out of a child who is really two: one enrolment, with the later ones that list them
// alike. `ids` are the child's, oldest first, and no part has them all.
QList<QStringList> partsOf(const RegisterFacts& facts, const QStringList& ids);

} // namespace numberyard
