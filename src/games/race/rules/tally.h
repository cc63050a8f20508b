#pragma once

#include "core/ticks.h"
#include "learning/attempt.h"
#include "learning/question.h"

#include <span>
#include <vector>

namespace numberyard::race {

enum class Outcome : std::uint8_t { Right, Wrong, Guess, TimeUp };

constexpr auto namesOf(Outcome /*unused*/) {
    return std::to_array<std::string_view>({"right", "wrong", "guess", "timeUp"});
}

struct Answer {
    Question fact;
    Outcome outcome = Outcome::Right;
    // Empty when time ran out, or the question was passed over.
    std::string given = {};
    Millis time = 0;

    [[nodiscard]] bool right() const { return outcome == Outcome::Right; }
    // As if it had been a fact known by heart, so that one pace serves every topic.
    [[nodiscard]] Millis pacedTime() const { return static_cast<Millis>(time / fact.effort()); }

    bool operator==(const Answer&) const = default;

    static void fields(auto& self, auto&& field) {
        field("fact", self.fact);
        field("outcome", self.outcome);
        field("given", self.given);
        field("time", self.time);
    }
};

// A run of answers, summed up.
struct Form {
    int answers = 0;
    int right = 0;
    Millis time = 0;

    static Form of(std::span<const Answer> answers);
    [[nodiscard]] double success() const { return answers == 0 ? 0 : static_cast<double>(right) / answers; }
    [[nodiscard]] double meanSeconds() const { return answers == 0 ? 0 : toSeconds(time) / answers; }
};

// One lane's answers in this race.
struct Tally {
    std::vector<Answer> answers;
    int right = 0;
    int streak = 0;
    int bestStreak = 0;

    void add(const Answer& answer);
    [[nodiscard]] int count() const { return static_cast<int>(answers.size()); }
    [[nodiscard]] Form overall() const { return Form::of(answers); }
    [[nodiscard]] Form last(std::size_t count) const;
    [[nodiscard]] int missesOf(const Question& fact) const;
    [[nodiscard]] int rightsOf(const Question& fact) const;
    // The score without its speed bonus, which can fall and so is added only at the end.
    [[nodiscard]] int points() const { return (100 * right) + (50 * bestStreak); }
    [[nodiscard]] int score() const;

    bool operator==(const Tally&) const = default;

    static void fields(auto& self, auto&& field) {
        field("answers", self.answers);
        field("right", self.right);
        field("streak", self.streak);
        field("bestStreak", self.bestStreak);
    }
};

} // namespace numberyard::race
