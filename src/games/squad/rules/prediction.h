#pragma once

#include "core/random.h"
#include "games/squad/rules/coach.h"
#include "learning/topic_id.h"

// What the coach asks about an attack before it tells.
namespace numberyard::squad {

enum class Depth : std::uint8_t { Words, Fractions, Trees };
// In a duel's first throw.
enum class Happening : std::uint8_t { Win, Tie, Lose, NotLose };
enum class Likelihood : std::uint8_t { Impossible, Unlikely, Even, Likely, Certain };

constexpr auto namesOf(Depth /*unused*/) {
    return std::to_array<std::string_view>({"words", "fractions", "trees"});
}

constexpr auto namesOf(Happening /*unused*/) {
    return std::to_array<std::string_view>({"win", "tie", "lose", "win or tie"});
}

constexpr auto namesOf(Likelihood /*unused*/) {
    return std::to_array<std::string_view>({"impossible", "unlikely", "even", "likely", "certain"});
}

// A fraction as it is counted, which may not be in its lowest terms.
struct Share {
    int part = 0;
    int whole = 1;

    [[nodiscard]] Fraction value() const { return {part, whole}; }
    [[nodiscard]] std::string text() const { return std::to_string(part) + '/' + std::to_string(whole); }
};

struct Prediction {
    Odds odds;
    Depth depth = Depth::Words;
    // A tree always asks about winning the whole duel.
    Happening happening = Happening::Win;
    Share chance = {};
    // Words have none, since theirs are the likelihoods.
    std::vector<Share> options = {};
    // The place of the right one.
    int right = 0;

    [[nodiscard]] std::string answerAt(int place) const;
    // For the record.
    [[nodiscard]] std::string item() const;
};

// No deeper than the odds allow: a fighter on show needs no fraction, and a duel that cannot tie no tree.
Prediction predictionFor(const Odds& odds, Depth deepest, Random random);
// As "win 4 tie 3 lose 3".
std::string itemOf(const Odds& odds);

// How deep a pupil's questions go.
struct Insight {
    Depth depth = Depth::Words;
    // Up one for a right answer at that depth, and down two for a wrong one.
    int run = 0;

    void note(Depth asked, bool right);

    static void fields(auto& self, auto&& field) {
        field("depth", self.depth);
        field("run", self.run);
    }
};

// Their numbers in the registry.
inline constexpr TopicId tallyTopic{158};
inline constexpr TopicId expectingTopic{159};

constexpr TopicId topicOf(Depth depth) {
    return static_cast<TopicId>(155 + static_cast<int>(depth));
}

} // namespace numberyard::squad
