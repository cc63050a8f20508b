#pragma once

#include "games/algebra/rules/chapters.h"
#include "games/algebra/rules/deck.h"

#include <map>

namespace numberyard::algebra {

// What MathMaster remembers about a pupil.
struct Progress {
    static constexpr int formatVersion = 1;

    // By a level's name, or a set's id.
    std::map<std::string, Deck> decks;
    // By name.
    std::map<std::string, ChapterRecord> chapters = {};

    void absorb(const Progress& earlier) {
        for (const auto& [id, theirs] : earlier.decks) {
            Deck& deck = decks.try_emplace(id, theirs).first->second;
            for (const auto& [equation, stars] : theirs.stars)
                deck.noteSolved(equation, stars);
        }
        for (const auto& [name, theirs] : earlier.chapters) {
            ChapterRecord& own = chapters[name];
            own = {std::max(own.solved, theirs.solved), std::max(own.perfect, theirs.perfect)};
        }
    }

    static void fields(auto& self, auto&& field) {
        field("decks", self.decks);
        unlessEmpty(field, "chapters", self.chapters);
    }
};

} // namespace numberyard::algebra
