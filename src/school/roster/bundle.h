#pragma once

#include "school/roster/table.h"

#include <optional>

namespace numberyard::roster {

class Zip;

// OneRoster, Clever and School Data Sync zip their tables together. This gives the one of people, with the
// roles and classes that the others hold added as columns. Empty if the zip has no such table.
[[nodiscard]] std::optional<Source> readBundle(Zip& zip, const QString& encoding);

} // namespace numberyard::roster
