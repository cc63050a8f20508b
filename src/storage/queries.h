#pragma once

#include "storage/connection.h"
#include "storage/records.h"

// Records to rows and back.
namespace numberyard::queries {

// All or nothing.
void write(Connection& connection, const QString& device, const QList<Write>& writes);
Document read(Connection& connection, const DocumentKey& key);
// Newest first.
std::vector<Attempt> recentAnswers(Connection& connection, const QString& pupil, int most);

} // namespace numberyard::queries
