#pragma once

#include "storage/connection.h"
#include "storage/records.h"

// Records to rows and back.
namespace numberyard::queries {

// All or nothing.
void write(Connection& connection, const QString& device, const QList<Write>& writes);
Document read(Connection& connection, const DocumentKey& key);
QList<Document> readEachDevice(Connection& connection, const DocumentKey& key);
// Newest first; all of them if `most` is negative.
std::vector<Recorded> answers(Connection& connection, const QString& pupil, int most);
int answerCount(Connection& connection, const QString& pupil);
QList<RoundSummary> recentRounds(Connection& connection, const QString& pupil, int most);
QList<Edit> edits(Connection& connection, const QString& subject);

int dayOf(qint64 wallSeconds);

} // namespace numberyard::queries
