#pragma once

#include "records/connection.h"

// The tables, as docs/storage.md describes them.
namespace numberyard::schema {

inline constexpr int currentFormat = 3;
inline constexpr int formerFormat = 2;

void create(Connection& file);
// One of the two above. Any other file is a FileError, and so is one whose tables are not all ours.
int formatOf(Connection& file);
// The same by the header alone, for a file that is known to be damaged.
int claimedFormatOf(Connection& file);

} // namespace numberyard::schema
