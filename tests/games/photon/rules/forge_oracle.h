#pragma once

#include <optional>
#include <string>

// A second reckoning of levels with a tray, from their text, that shares no code with the first.
namespace numberyard::test::oracle {

// The answer is as "2,3=x2 4,1=/".
bool wins(const std::string& layout, const std::string& answer);
// Tries every way of putting the tray's pieces anywhere, fewest first. -1 if none wins, and empty if it does
// not finish in `boards`.
std::optional<int> parOf(const std::string& layout, long boards);

} // namespace numberyard::test::oracle
