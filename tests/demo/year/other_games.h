#pragma once

#include "demo/year/invented.h"

namespace numberyard::demo {

// A round of one of the four games beside the race that suits a child of that year. It has no date.
Round otherGameFor(const Child& child, int year, Random& random);

} // namespace numberyard::demo
