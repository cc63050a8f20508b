#pragma once

#include "learning/registry/making.h"

// Questions of adding and taking away.
namespace numberyard::registry {

std::vector<Parts> sumsToFive();
std::vector<Parts> friendsOfFive();
std::vector<Parts> friendsOfTen();
std::vector<Parts> friendsOfTwenty();
std::vector<Parts> friendsOfAHundred();
std::vector<Parts> sumsToTen();
std::vector<Parts> differencesToTen();
std::vector<Parts> sumsAcrossTen();
std::vector<Parts> differencesAcrossTen();

// `part` + ? = `whole`, by way of the next ten.
Parts gapTo(int part, int whole);
// In their places, with the written method for a miss.
Parts writtenSum(Random& random, Fraction first, Fraction second);
Parts writtenDifference(Random& random, Fraction whole, Fraction taken);

} // namespace numberyard::registry
