#pragma once

#include <QStringList>

namespace numberyard::test {

// The database of the first device in a data folder; empty if there is none.
QString recordsIn(const QString& dataFolder);
// Puts a fixture of format 2 into a data folder, as this computer's own records.
void installFixture(const QString& name, const QString& dataFolder);
// Each row as its columns joined by "|". The journal's answers and rounds can be asked for as tables of those
// names, in which `position` gives their order.
QStringList query(const QString& database, const QString& sql);

} // namespace numberyard::test
