#pragma once

#include "core/random.h"
#include "games/race/rules/fact_choice.h"
#include "games/race/rules/pairs.h"
#include "games/race/rules/tally.h"
#include "learning/mastery.h"

#include <memory>

namespace numberyard::race {

// Where a lane's questions come from. A picker has no state, so a saved race can be given a new one.
class Picker {
public:
    Picker() = default;
    Picker(const Picker&) = delete;
    Picker& operator=(const Picker&) = delete;
    virtual ~Picker() = default;

    [[nodiscard]] virtual std::span<const Question> facts() const = 0;
    virtual Question draw(const PairBook& pairs, const Tally& tally, Random& random) const = 0;
    // Whether the tally's last answer is the one that has made its fact mastered.
    [[nodiscard]] virtual bool hasJustMastered(const Tally& tally) const = 0;
};

using SharedPicker = std::shared_ptr<const Picker>;

// By Question::id(). A fact that is missing is untried.
using Estimates = std::map<std::string, Estimate>;

Estimates estimatesOf(const Mastery& mastery, std::span<const Question> facts);

// Each topic is equally likely; within it, harder pairs come more often.
SharedPicker difficultyPicker(std::vector<Question> facts);
// Aims at four right in five, from the estimates as the race began and the answers since. Once every
// fact is mastered it draws by difficulty.
SharedPicker masteryPicker(std::vector<Question> facts, const Estimates& estimates);
// Goes round the facts, always taking one of those answered rightly least often.
SharedPicker drillPicker(std::vector<Question> facts, Estimates estimates = {});

// The order of a lane's questions: never one twice running, and a missed one comes back soon.
class QuestionQueue {
public:
    static constexpr int soonestReturn = 3;
    static constexpr int latestReturn = 6;
    static constexpr int mostRedraws = 10;

    Question next(const Picker& picker, const PairBook& pairs, const Tally& tally, Random& random);
    // Call it once the miss is in the tally.
    void bringBack(const Tally& tally, Random& random);

    bool operator==(const QuestionQueue&) const = default;

    static void fields(auto& self, auto&& field) { field("returns", self.m_returns); }

private:
    struct Return {
        Question fact;
        // The question's number, from 0.
        int due = 0;

        bool operator==(const Return&) const = default;

        static void fields(auto& self, auto&& field) {
            field("fact", self.fact);
            field("due", self.due);
        }
    };

    [[nodiscard]] Question choose(const Picker& picker, const PairBook& pairs, const Tally& tally,
                                  Random& random) const;

    std::vector<Return> m_returns;
};

} // namespace numberyard::race
