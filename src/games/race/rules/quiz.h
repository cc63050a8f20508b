#pragma once

#include "core/random.h"
#include "games/race/rules/fact_choice.h"

namespace numberyard::race {

// Whole class: the facts are dealt like cards, so each comes once before any comes again.
struct Quiz {
    Settings settings;
    Random random;
    // What is left to deal.
    std::vector<Question> deck = {};
    Question question = {};
    // From 1.
    int number = 0;
    bool revealed = false;

    static Quiz start(const Settings& settings, Random random);
    // Reveals the answer or, if it is showing, asks the next question.
    void advance();
    [[nodiscard]] bool isSound() const;

    bool operator==(const Quiz&) const = default;

    static void fields(auto& self, auto&& field) {
        field("settings", self.settings);
        field("random", self.random);
        field("deck", self.deck);
        field("question", self.question);
        field("number", self.number);
        field("revealed", self.revealed);
    }
};

} // namespace numberyard::race
