#pragma once

#include <QSize>
#include <QTextStream>

namespace numberyard::test {

// Runs timeOpening() for each game in new processes, where no QML, picture or glyph is at hand yet.
bool gamesOpenInBudget(QTextStream& out, const QString& size);

// Milliseconds from a tap on the game's card to its first picture. It leaves the game's busiest scene saved.
double timeOpening(QSize size, const QString& game, const QString& dataFolder);

} // namespace numberyard::test
