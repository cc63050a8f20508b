#pragma once

#include "demo/year/invented.h"

namespace numberyard::demo {

// No two have one whole name. `awkward` begins the list with a long name in each of three scripts, twins,
// and two of one given name.
std::vector<Child> namedChildren(int count, bool awkward, Random& random);

} // namespace numberyard::demo
