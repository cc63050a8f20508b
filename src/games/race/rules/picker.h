#pragma once

#include "core/random.h"
#include "games/race/rules/pairs.h"
#include "games/race/rules/settings.h"
#include "games/race/rules/tally.h"

#include <memory>

namespace numberyard::race {

// Where a lane's questions come from. A picker has no state, so a saved race can be given a new one.
class Picker {
public:
    Picker() = default;
    Picker(const Picker&) = delete;
    Picker& operator=(const Picker&) = delete;
    virtual ~Picker() = default;

    [[nodiscard]] virtual std::span<const Fact> facts() const = 0;
    virtual Fact draw(const PairBook& pairs, const Tally& tally, Random& random) const = 0;
};

using SharedPicker = std::shared_ptr<const Picker>;

std::vector<Fact> factsOf(FactSet set);
// The pad: every answer that the facts can have, in order.
std::vector<int> possibleAnswers(std::span<const Fact> facts);

// Each skill is equally likely; within it, harder pairs come more often.
SharedPicker difficultyPicker(std::vector<Fact> facts);
// Goes round the facts, always taking one of those answered rightly least often.
SharedPicker drillPicker(std::vector<Fact> facts);

// The order of a lane's questions: never one twice running, and a missed one comes back soon.
class QuestionQueue {
public:
    static constexpr int soonestReturn = 3;
    static constexpr int latestReturn = 6;
    static constexpr int mostRedraws = 10;

    Fact next(const Picker& picker, const PairBook& pairs, const Tally& tally, Random& random);
    // Call it once the miss is in the tally.
    void bringBack(const Tally& tally, Random& random);

    bool operator==(const QuestionQueue&) const = default;

    static void fields(auto& self, auto&& field) { field("returns", self.m_returns); }

private:
    struct Return {
        Fact fact;
        // The question's number, from 0.
        int due = 0;

        bool operator==(const Return&) const = default;

        static void fields(auto& self, auto&& field) {
            field("fact", self.fact);
            field("due", self.due);
        }
    };

    [[nodiscard]] Fact choose(const Picker& picker, const PairBook& pairs, const Tally& tally,
                              Random& random) const;

    std::vector<Return> m_returns;
};

} // namespace numberyard::race
