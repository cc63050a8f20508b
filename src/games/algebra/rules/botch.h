#pragma once

#include "core/random.h"

#include <string>
#include <vector>

namespace numberyard::algebra {

// The lines of a worm that makes one of the usual slips, and then goes on rightly from it. Empty if the slip
// that was drawn does not suit the equation.
std::vector<std::string> botchedWorkingOf(const std::string& equation, Random& random);

} // namespace numberyard::algebra
