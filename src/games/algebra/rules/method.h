#pragma once

#include "games/algebra/rules/operation.h"

// The textbook's way on from any line. It gives Help its moves, and a problem its par.
namespace numberyard::algebra {

// Each statement has its letter alone, or has lost every letter.
bool isFinished(const Statements& statements);
// Of statements that are not finished. `chosen` is the one that the pupil is working on.
Operation nextMoveFor(const Statements& statements, int chosen);

struct Route {
    std::vector<Operation> moves;
    // After each move, the statement that it changed.
    Statements lines;
    Statements end;
};

// Empty if the numbers outgrow a Fraction on the way.
std::optional<Route> routeFrom(Statements statements, int chosen = 0);

// Numbers for the letters with which finished statements are true, or, if there are none, with which to see
// that.
Values witnessFor(const Statements& end);

} // namespace numberyard::algebra
