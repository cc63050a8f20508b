#pragma once

#include "learning/registry/making.h"

// Questions of multiplying and dividing.
namespace numberyard::registry {

std::vector<Parts> doubles();
std::vector<Parts> halves();
std::vector<Parts> firstTables();
std::vector<Parts> nextTables();
std::vector<Parts> everyProduct();
std::vector<Parts> everyDivision();

// `times` groups of `size`, from an easier number of groups.
Parts product(int times, int size);
// How many of `size` there are in `times` of them.
Parts quotient(int times, int size);
// A table fact with one number made `unit` times as large.
Parts scaledProduct(Random& random, Fraction unit);
Parts scaledQuotient(Random& random, Fraction unit);
// Each place of one by each place of the other.
Parts productInParts(Random& random, Fraction first, Fraction second);

} // namespace numberyard::registry
