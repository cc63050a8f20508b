#pragma once

#include "school/roster/headings.h"

#include <QHash>

namespace numberyard::roster {

// By each heading's key.
using Vocabulary = QHash<QString, Heading>;

[[nodiscard]] const Vocabulary& vocabulary();
// Settles the headings whose meaning depends on the others in their row.
void readTogether(const QStringList& cells, Header& header);

} // namespace numberyard::roster
