#pragma once

#include "school/roster/listing.h"

// What a teacher is told about a list, in the preview and on the command line.
namespace numberyard::roster {

// A few words, such as "An adult".
[[nodiscard]] QString reasonFor(Omission omission);
// A sentence for each thing that had to be guessed.
[[nodiscard]] QStringList doubtsAbout(const Source& source, const Columns& columns);
// Why a listing has no pupils, and what to do.
[[nodiscard]] QString whyNobody(const Listing& listing);
// The class of those whom a list of several classes puts in none.
[[nodiscard]] QString nameOfNoClass();

} // namespace numberyard::roster
