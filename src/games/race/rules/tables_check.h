#pragma once

#include "learning/question.h"

#include <span>

// A rehearsal of England's Multiplication Tables Check.
namespace numberyard::race {

struct Product {
    int first = 0;
    int second = 0;

    [[nodiscard]] Question question() const;

    bool operator==(const Product&) const = default;

    static void fields(auto& self, auto&& field) {
        field("first", self.first);
        field("second", self.second);
    }
};

using Paper = std::vector<Product>;

// The 25 that count. At most 30 % of them are also in `last`.
Paper checkPaper(Random& random, std::span<const Product> last = {});

struct TablesCheck {
    static constexpr int practiceQuestions = 3;
    static constexpr int questions = 25;
    static constexpr Millis answerTime = 6000;
    static constexpr Millis pauseTime = 3000;
    // When the audible warning comes.
    static constexpr Millis warningTime = 4000;

    // It is ready before the practice, and again before the questions that count.
    enum class Phase : std::uint8_t { Ready, Asking, Pausing, Done };

    // The practice, and then the paper.
    Paper asked;
    // An access arrangement: a key ends each pause.
    bool nextKey = false;
    // Only for a pupil who has no clocks. The real check gives no extra time.
    bool untimed = false;
    Phase phase = Phase::Ready;
    Millis phaseTime = 0;
    std::string typed = {};
    // One for each question that is over. Empty for no answer.
    std::vector<std::string> given = {};

    static TablesCheck start(Random random, std::span<const Product> last, bool nextKey, bool untimed);

    // Each returns the answer that it has just closed, if that counts.
    std::optional<Attempt> step();
    // Submits what has been typed, or else goes on where a key is waited for.
    std::optional<Attempt> enter();
    void type(int digit);
    void erase();

    [[nodiscard]] bool isPractice() const { return std::ssize(given) < practiceQuestions; }
    [[nodiscard]] bool waitsForKey() const {
        return phase == Phase::Ready || (phase == Phase::Pausing && nextKey);
    }
    [[nodiscard]] Paper paper() const { return {asked.begin() + practiceQuestions, asked.end()}; }
    // Of those that count, and are over.
    [[nodiscard]] Paper missed() const;
    [[nodiscard]] int score() const;
    [[nodiscard]] bool isSound() const;

    bool operator==(const TablesCheck&) const = default;

    static void fields(auto& self, auto&& field) {
        field("asked", self.asked);
        field("nextKey", self.nextKey);
        field("untimed", self.untimed);
        field("phase", self.phase);
        field("phaseTime", self.phaseTime);
        field("typed", self.typed);
        field("given", self.given);
    }
};

constexpr auto namesOf(TablesCheck::Phase /*unused*/) {
    return std::to_array<std::string_view>({"ready", "asking", "pausing", "done"});
}

} // namespace numberyard::race
