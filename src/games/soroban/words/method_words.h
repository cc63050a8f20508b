#pragma once

#include "games/soroban/rules/method.h"

#include <QString>

// What the tutor says about a sum, in the app and on the command line.
namespace numberyard::soroban {

// "99 + 8"
QString sumText(const Sum& sum);
// "+ 100"
QString termText(bool subtracts, Value size);
// "300 + 40 + 7"
QString expandedText(Value value);
// The same, down to the fives: "50 + 20 + 5 + 1".
QString beadWorthText(Value value);

// Why the step is needed, in one short sentence. Empty when there is nothing to explain.
QString reasonFor(const Move& move, int step);
// "heaven bead away, two earth beads up"
QString beadsText(int place, Value from, Value to);
// What the step does, told from the beads that really change.
QString instructionFor(const Step& step);
// The same when it may be partly done.
QString instructionFor(const Step& step, Value from, Value to);

} // namespace numberyard::soroban
