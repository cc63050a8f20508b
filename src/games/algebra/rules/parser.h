#pragma once

#include "games/algebra/rules/tokens.h"

namespace numberyard::algebra {

inline constexpr int mostCharacters = 200;
inline constexpr int mostDepth = 8;
inline constexpr int mostPower = 30;

// Throws a Fault, or one of Fraction's errors. Multiplying and dividing go from left to right, whether
// or not a sign is written.
Equation parse(const std::vector<Token>& tokens);

} // namespace numberyard::algebra
