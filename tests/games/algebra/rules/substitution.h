#pragma once

#include "games/algebra/rules/working.h"

// Checks a working by putting the answer back in, with a reader of its own that knows no brackets.
namespace numberyard::test {

// With `natural`, every value on the way must also be whole and not negative.
bool holds(std::u32string_view line, Fraction x, bool natural = false);
// Empty if every line can be spelt from the rain, holds for the answer alone, and the last is X = n.
std::string faultInWorking(const algebra::Problem& problem);

} // namespace numberyard::test
