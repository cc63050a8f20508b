#include "games/race/rules/quiz.h"

#include <algorithm>

namespace numberyard::race {
namespace {

void deal(Quiz& quiz) {
    if (quiz.deck.empty()) {
        quiz.deck = itemsOf(quiz.settings);
        std::erase_if(quiz.deck,
                      [&quiz](const Question& item) { return item.isFact() && item == quiz.question; });
    }
    const auto drawn = quiz.deck.begin() + quiz.random.between(0, static_cast<int>(quiz.deck.size()) - 1);
    quiz.question = drawn->another(quiz.random, false);
    quiz.deck.erase(drawn);
    quiz.revealed = false;
    ++quiz.number;
}

} // namespace

Quiz Quiz::start(const Settings& settings, Random random) {
    Quiz quiz{settings, random};
    deal(quiz);
    return quiz;
}

void Quiz::advance() {
    if (revealed)
        deal(*this);
    else
        revealed = true;
}

bool Quiz::isSound() const {
    const std::vector<Question> facts = itemsOf(settings);
    const auto belongs = [&facts](const Question& fact) {
        return std::ranges::count(facts, fact.item(), &Question::item) > 0;
    };
    return belongs(question) && std::ranges::all_of(deck, belongs);
}

} // namespace numberyard::race
