#pragma once

#include "games/race/rules/pairs.h"
#include "games/race/rules/tally.h"
#include "learning/choosing.h"
#include "learning/placement.h"

#include <functional>

namespace numberyard::race {

// What a lane knows of its pupil.
struct Knowledge {
    const PairBook& pairs;
    const Mastery& mastery;
    const Tally& tally;
};

// Where a lane's questions come from. A picker has no state, so a saved race can be given a new one.
class Picker {
public:
    using Filter = std::function<bool(const Question&)>;

    Picker() = default;
    Picker(const Picker&) = delete;
    Picker& operator=(const Picker&) = delete;
    virtual ~Picker() = default;

    // Nothing if it finds none that the filter lets through.
    virtual std::optional<Question> draw(const Knowledge& known, Random& random,
                                         const Filter& free) const = 0;
    // Whether it could have drawn that one.
    [[nodiscard]] virtual bool asks(const Question& question) const = 0;
    [[nodiscard]] virtual bool repeatsMisses() const { return true; }
    [[nodiscard]] virtual bool isDone(const Tally& /*tally*/) const { return false; }
};

using SharedPicker = std::shared_ptr<const Picker>;

// Each topic is equally likely; within it, harder pairs come more often.
SharedPicker difficultyPicker(std::vector<Question> items);
// Aims at four right in five. With `anyForm`, a fact that has been right is asked in its other forms too.
SharedPicker masteryPicker(std::vector<Question> items, std::vector<Share> shares = {}, bool anyForm = false);
// Goes round those very questions, always taking one of those answered rightly least often.
SharedPicker drillPicker(std::vector<Question> questions);
// Asks each item once before any twice. With `inOrder`, the kinds come easiest first. Without, it is a proof,
// and ends at a second miss.
SharedPicker rotaPicker(std::vector<Question> items, bool inOrder);
SharedPicker placementPicker(const std::vector<Share>& offered);

Placement placementFrom(const Tally& tally);

// The order of a lane's questions: never one twice running, and a missed one comes back soon.
class QuestionQueue {
public:
    static constexpr int soonestReturn = 3;
    static constexpr int latestReturn = 6;

    Question next(const Picker& picker, const Knowledge& known, Random& random);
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

    [[nodiscard]] Question choose(const Picker& picker, const Knowledge& known, Random& random) const;

    std::vector<Return> m_returns;
};

} // namespace numberyard::race
