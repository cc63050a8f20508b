#include "games/algebra/rules/deck.h"

#include <algorithm>

namespace numberyard::algebra {

std::string Deck::draw(const std::vector<std::string>& equations, Random& random) {
    const auto staleness = [this](const std::string& equation) {
        return std::pair(std::ranges::count(recent, equation) > 0, stars.contains(equation));
    };
    std::vector<std::string> freshest = equations;
    const auto least = staleness(std::ranges::min(equations, {}, staleness));
    std::erase_if(freshest, [&](const std::string& equation) { return staleness(equation) != least; });
    return noted(
        freshest.at(static_cast<std::size_t>(random.between(0, static_cast<int>(freshest.size()) - 1))));
}

std::string Deck::drawInOrder(const std::vector<std::string>& equations) {
    const auto last = recent.empty() ? equations.end() : std::ranges::find(equations, recent.back());
    // One that was left unsolved comes again.
    const auto next = last != equations.end() && stars.contains(*last) ? last + 1 : last;
    return noted(next == equations.end() ? equations.front() : *next);
}

void Deck::noteSolved(const std::string& equation, int won) {
    stars[equation] = std::max(stars[equation], won);
}

std::string Deck::noted(const std::string& equation) {
    recent.push_back(equation);
    if (recent.size() > 3)
        recent.erase(recent.begin(), recent.end() - 3);
    return equation;
}

} // namespace numberyard::algebra
