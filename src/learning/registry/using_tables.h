#pragma once

#include "learning/registry/making.h"

// Questions that put the times tables to use.
namespace numberyard::registry {

Parts countGroups(Random& random, int size);
Parts repeatedSum(Random& random, int size);
Parts howManyGroups(Random& random, int dividing);
// Of boxes, of sharing, or of grouping.
Parts tableStory(Random& random, int story);
Parts timesPower(Random& random, int power);
Parts dividePower(Random& random, int power);
// What is left, how many groups, and then a story that rounds down and one that rounds up.
Parts withRemainder(Random& random, int asked);
Parts productFamily(Random& random, int undoing);
Parts missingDividend(Random& random, int size);
Parts joinGroups(Random& random, int size);
Parts splitGroups(Random& random, int size);

Parts whichMultiple(Random& random, int anyTable);
Parts whichFactor(Random& random, int size);
Parts threeFactors(Random& random, int size);
Parts whichPrime(Random& random, int size);
Parts commonMultiple(Random& random, int size);
Parts commonFactor(Random& random, int size);

Parts multiplyDigits(Random& random, int digits);
Parts multiplyLong(Random& random, int digits);
Parts divideShort(Random& random, int digits);
Parts shortRemainder(Random& random, int inAStory);
// The digits are the quotient's.
Parts divideLong(Random& random, int digits);

} // namespace numberyard::registry
