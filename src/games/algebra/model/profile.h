#pragma once

#include "games/algebra/rules/deck.h"

#include <map>

namespace numberyard::algebra {

// What MathMaster remembers about a pupil.
struct Progress {
    static constexpr int formatVersion = 1;

    // By a level's name, or a set's id.
    std::map<std::string, Deck> decks;

    void absorb(const Progress& earlier) {
        for (const auto& [id, theirs] : earlier.decks) {
            Deck& deck = decks.try_emplace(id, theirs).first->second;
            for (const auto& [equation, stars] : theirs.stars)
                deck.noteSolved(equation, stars);
        }
    }

    static void fields(auto& self, auto&& field) { field("decks", self.decks); }
};

} // namespace numberyard::algebra
