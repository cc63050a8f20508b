#pragma once

#include "games/photon/rules/forge/fewest.h"
#include "games/photon/rules/forge/trial.h"

#include <QStringList>

namespace numberyard::photon::forge {

QString worldName(World world);
QString kindName(Kind kind);
QString hueName(Hue hue);
// What is written on a piece, such as "×3". Empty if nothing is.
QString labelOf(const Part& part, bool numbered);
// For a screen reader.
QString partName(const Part& part, bool numbered);
QString cellText(const Layout& layout, const Board& board, const Shine& shine, int cell);

// What Lux has to say about the board. Empty when the level's own tip will do.
QString remarkOn(const Trial& trial);
// What she says of a level that has no tip.
QString taskOf(const Layout& layout);
// A number sentence for each numbered crystal that is awake, such as "3 × 4 = 12".
QStringList workingsOf(const Trial& trial);
// For the record, in no language: what the level asks, and what the pupil made of it.
std::string askedOf(const Layout& layout);
std::string givenIn(const Trial& trial);
// Why a layout cannot be put to the solver yet. Empty if it can.
QString lackOf(const Layout& layout);
QString verdictText(const Answer& answer);

} // namespace numberyard::photon::forge
