#pragma once

#include <map>
#include <string>

// Squad RPS's odds the long way, on bare letters: R, P and S, F for the flag and T for the trap.
namespace numberyard::test {

// `squad` is what was dealt. `clues` has a character for each fighter: its letter, ? if nothing is known,
// w if it must have a weapon, or f if it cannot be the flag. Lists every arrangement that fits, and counts
// them by the letter of the target, which must not be known.
std::map<char, long> countArrangements(std::string squad, const std::string& clues, int target);

} // namespace numberyard::test
