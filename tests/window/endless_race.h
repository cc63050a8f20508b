#pragma once

#include <QString>

namespace numberyard::test {

// Races until the process is killed, and prints a line for every answer that it gives.
int raceUntilKilled(const QString& dataFolder);

} // namespace numberyard::test
