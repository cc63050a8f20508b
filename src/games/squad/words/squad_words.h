#pragma once

#include "games/squad/rules/coach.h"
#include "games/squad/rules/opponent.h"

#include <QString>

namespace numberyard::squad {

QString gameName();
QString gameTagline();
QString sideName(Side side);
QString levelName(Level level);
QString computerName();
QString waitingFor(const QString& rival);

// "Rock beats scissors!"
QString verdictOf(const Duel& duel);
// One frame of a replay, whose view shows whose fighters they are.
QString accountOf(const Events& events, const View& view);
// What the referee asks of a seat.
QString promptFor(const View& view, bool twoPlayers, bool selected);
// Empty until the last ten moves.
QString countdownOf(const Progress& progress);
QString titleOf(const Result& result, bool twoPlayers);
QString reasonFor(const Result& result);
QString methodOf(const Odds& odds, Rules rules);

} // namespace numberyard::squad
