#include "games/squad/rules/arrangements.h"

#include <algorithm>

namespace numberyard::test {

std::map<char, long> countArrangements(std::string squad, const std::string& clues, int target) {
    // The known fighters are the same in every arrangement.
    std::string open;
    std::size_t place = 0;
    for (int index = 0; index < std::ssize(clues); ++index) {
        place = index == target ? open.size() : place;
        if (clues[index] == '?' || clues[index] == 'w' || clues[index] == 'f')
            open += clues[index];
        else
            squad.erase(squad.find(clues[index]), 1);
    }
    const auto fits = [](char letter, char clue) {
        return clue == '?' || (letter != 'F' && (letter != 'T' || clue == 'f'));
    };
    std::map<char, long> counts;
    std::ranges::sort(squad);
    do {
        if (std::ranges::equal(squad, open, fits))
            ++counts[squad[place]];
    } while (std::ranges::next_permutation(squad).found);
    return counts;
}

} // namespace numberyard::test
