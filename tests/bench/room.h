#pragma once

#include "bench/timed_application.h"

#include <QSize>
#include <QTextStream>

namespace numberyard::test {

// A real board, with a crowd of simulated tablets in another process, on loopback.
bool roomIsInBudget(QTextStream& out, TimedApplication& app, QSize size);
// That other process. Each tablet is signed in as one of the pupils. It runs until its standard input ends.
int beACrowd(const QString& invitation, const QStringList& pupils);

// For tools/room_faults.py: the whole app, on whatever network it is started in. The board prints an
// invitation.
int beABoard(const QString& folder, int pupils);
// It gives an answer each second for as long as `whileThere` exists, and prints each once it is on its own
// disk.
int beATablet(const QString& folder, const QString& invitation, int place, const QString& whileThere);

} // namespace numberyard::test
