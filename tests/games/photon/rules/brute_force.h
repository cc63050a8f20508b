#pragma once

#include <optional>
#include <string>
#include <vector>

// A second Photon Forge, on bare letters, that shares no code with the first.
namespace numberyard::test::brute {

using Grid = std::vector<std::string>;

// With the pupil's mirrors written in as / and \.
bool wins(const Grid& grid);
// Tries every way of filling the empty cells, so there must be few. -1 if none wins.
int parOfEveryBoard(const Grid& grid);
// Puts each mirror on any cell that is lit, in any order. Empty if it does not finish in `boards`.
std::optional<int> parByLitCells(const Grid& grid, long boards);

} // namespace numberyard::test::brute
