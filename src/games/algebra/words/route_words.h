#pragma once

#include "games/algebra/rules/round.h"

#include <QString>

// What Choose the move says. Sentences speak of X, and lines have their own letters.
namespace numberyard::algebra {

// A move in notation, as it is written under both sides: −5, or +② for the other of a pair.
QString noteOf(std::string_view move, int on, QChar letter);
// "Take 5 from both sides"
QString operationText(const Operation& move);
// The word on the key that rewrites.
QString rewritingName(const std::optional<Operation>& move);
QString endingName(Ending ending);
// The word on the key that turns the lock.
QString keyText(const Course& course);
// Of one that is finished.
QString answerOf(const Course& course);
// Empty for a remark that every mode has.
QString routeAdviceFor(const Round& round);

} // namespace numberyard::algebra
