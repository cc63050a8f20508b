#pragma once

#include "learning/registry/making.h"

// Questions of place value, for whole numbers and decimals alike. Each size is a power of ten.
namespace numberyard::registry {

// A size for whichever power comes, from hundredths to millions.
inline constexpr int anyPower = 99;

// For these five it is the number's first place: 2 for hundreds, 0 for ones with two decimals, and -1 for
// three.
Parts readBlocks(Random& random, int size);
Parts partition(Random& random, int size);
Parts regroup(Random& random, int size);
Parts digitWorth(Random& random, int size);
Parts compareByPlace(Random& random, int size);

// For these it is the length of the line.
Parts placeFromZero(Random& random, int size);
Parts placeBetween(Random& random, int size);
Parts readBetween(Random& random, int size);
Parts cutInParts(Random& random, int size);
Parts readScale(Random& random, int size);
Parts countOnScale(Random& random, int size);

// For these it is the unit that is counted, or rounded to.
Parts countUnits(Random& random, int size);
Parts makeFromUnits(Random& random, int size);
Parts neighbour(Random& random, int size);
// In a number whose first place is `first`.
Parts neighbourIn(Random& random, int size, int first);
Parts rounding(Random& random, int size);

// By 10 and 100. The size is the lowest place, and from -3 there is 1,000 too.
Parts shiftUp(Random& random, int size);
Parts shiftDown(Random& random, int size);
Parts findShift(Random& random, int size);

} // namespace numberyard::registry
