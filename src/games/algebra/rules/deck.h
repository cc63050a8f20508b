#pragma once

#include "core/random.h"

#include <map>
#include <string>
#include <vector>

namespace numberyard::algebra {

// A pupil's dealings with one level or set. A problem is known by its equation.
struct Deck {
    // Oldest first.
    std::vector<std::string> recent;
    // The best so far, for those that have been solved.
    std::map<std::string, int> stars;

    // Any but the three played last, and an unsolved one while there is one. Both draws are noted.
    std::string draw(const std::vector<std::string>& equations, Random& random);
    // For a teacher's set, whose order is meant.
    std::string drawInOrder(const std::vector<std::string>& equations);
    void noteSolved(const std::string& equation, int won);

    static void fields(auto& self, auto&& field) {
        field("recent", self.recent);
        field("stars", self.stars);
    }

private:
    std::string noted(const std::string& equation);
};

} // namespace numberyard::algebra
