#pragma once

#include "school/edits.h"

namespace numberyard {

// A class's, or those of the pupil with that id. Oldest first.
QList<Assignment> assignmentsIn(const Edits& edits, const QString& pupil = {});
// What removes these from the class or pupil that has them.
QList<Draft> removalOf(const QList<Assignment>& assignments, const QStringList& ids);

} // namespace numberyard
