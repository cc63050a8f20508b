#pragma once

#include "games/photon/rules/code.h"
#include "games/photon/rules/round.h"
#include "games/photon/rules/solver.h"

#include <QStringList>

namespace numberyard::photon {

QString gameName();
QString gameTagline();

// `rows` are those that the flaw was found in.
QString flawText(const Flaw& flaw, const QStringList& rows = {});
QString typoText(CodeFault typo);
// What the solver found, for the Workshop and for a code.
QString verdictText(const Solution& solution);
// What Lux has to say about the board. Empty when a campaign level's own idea will do.
QString remarkOn(const Round& round);
// Where a cell is and what stands on it, for a screen reader.
QString cellText(const Level& level, const Mirrors& mirrors, int cell);
QString placeText(int side, int cell, const QString& contents);

} // namespace numberyard::photon
