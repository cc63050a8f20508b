#pragma once

#include "learning/registry/making.h"

// Questions of fractions.
namespace numberyard::registry {

Parts nameFraction(Random& random, int size);
Parts restOfWhole(Random& random, int size);
// The size is the largest numerator.
Parts fractionOfAmount(Random& random, int size);
Parts wholeFromPart(Random& random, int size);
// For these two it is the wholes on the line.
Parts placeFraction(Random& random, int size);
Parts readFraction(Random& random, int size);
// For these three it is 1 to add, and -1 to take away.
Parts likeFractions(Random& random, int size);
Parts acrossWholes(Random& random, int size);
Parts unlikeFractions(Random& random, int size);
Parts improperFractions(Random& random, int size);
Parts toImproper(Random& random, int size);
Parts toMixed(Random& random, int size);
// The blank is the top, or with a size of 1 the bottom.
Parts equivalent(Random& random, int size);
Parts placeEquivalent(Random& random, int size);
// The size is the largest common factor.
Parts simplify(Random& random, int size);
// The size is 0 for one bottom that is a multiple of the other, and 1 for any two.
Parts compareOverCommon(Random& random, int size);
// The size is 0 for the same top, 1 for either side of a half, and 2 for more than one whole.
Parts compareByReason(Random& random, int size);
Parts fractionTimesWhole(Random& random, int size);
Parts fractionTimesFraction(Random& random, int size);
// A fraction by a whole number, or with a size of 1 the other way about.
Parts divideWithFractions(Random& random, int size);

} // namespace numberyard::registry
