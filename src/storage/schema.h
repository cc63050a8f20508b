#pragma once

#include "storage/connection.h"

// The tables, as docs/storage.md describes them.
namespace numberyard::schema {

int currentVersion();
// 0 for an empty file. A file of another program counts as damaged.
int versionOf(Connection& connection);
void migrate(Connection& connection);

// Adds every row of `source` that can still be read and that `target` lacks, and replaces saves and
// preferences. Returns false if nothing in `source` could be read.
bool copyRows(const QString& source, Connection& target);

} // namespace numberyard::schema
