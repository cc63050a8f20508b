#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

// Reads the chapters' notation in floating point, sharing nothing with the game.
namespace numberyard::test {

using Letters = std::map<char, double>;

// Of an expression. A letter that is not given counts as 3.
double reckon(std::string_view expression, const Letters& letters);
// Of a line: its two sides, and the sign between them.
std::array<std::string, 3> piecesOfLine(const std::string& line);
// The left side less the right.
double gapOf(const std::string& line, const Letters& letters);
bool isTrueAt(const std::string& line, const Letters& letters);
// Where one line or a pair balances, whatever its sign says. Empty unless that is at just one place.
Letters rootOf(const std::vector<std::string>& lines, Letters others = {});
// Whether two lines, or two pairs, are true of the same numbers.
bool meanTheSame(const std::vector<std::string>& one, const std::vector<std::string>& other);

} // namespace numberyard::test
