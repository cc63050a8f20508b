#pragma once

#include "games/algebra/rules/equation.h"
#include "learning/attempt.h"

#include <optional>

namespace numberyard::algebra {

// Makes each known slip on the first line, to see whether one gives the second, which is false.
std::optional<SlipKind> slipBetween(const Equation& before, const Equation& after);

} // namespace numberyard::algebra
