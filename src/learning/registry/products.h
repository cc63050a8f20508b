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
// A miss shows the written method, with the steps in its order.
Parts inColumns(Parts parts, int first, int second);
// Each number as the squarest rectangle that it makes. A prime makes none, and has some left over.
Figure rectanglesOf(const std::vector<Term>& numbers);

} // namespace numberyard::registry
