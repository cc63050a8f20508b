#pragma once

#include "games/algebra/rules/working.h"

#include <optional>

namespace numberyard::algebra {

// A line as it was written, and what it comes to.
struct Written {
    std::vector<Token> tokens;
    Equation equation;
};

// A line that a teacher would call a step, written out in full or simplified.
struct Step {
    // Empty when several moves were made at once.
    std::optional<Move> move = {};
    Term by = {};
};

// The two lines have the same solution. Empty if the second is no nearer to it.
std::optional<Step> stepBetween(const Written& before, const Written& after);
// How many terms a line comes to, from 1 to 4.
int termsIn(const Equation& equation);

} // namespace numberyard::algebra
