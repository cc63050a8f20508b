#pragma once

#include "learning/ledger.h"

#include <vector>

// What the records have to tell a teacher.
namespace numberyard {

struct Learner {
    // Oldest first.
    std::vector<Recorded> history;
    Mastery mastery;
    Ledger ledger = {};
};

// The same wrong answer to the same fact, or the same kind of slip in any other topic.
struct Slip {
    // The latest of them.
    Attempt example;
    int times = 0;
};

struct Reteaching {
    Question fact;
    // Places in the list of learners: those who get it wrong, then those who are slow.
    std::vector<int> pupils;
};

// A stretch of one pupil's answers.
struct Stretch {
    int answers = 0;
    int right = 0;
    int lastDay = 0;
};

// Wrong answers that have the same are one Slip: the question and the answer, or else the slip's name and its
// topic.
using SlipKey = std::pair<std::string, std::string>;
SlipKey slipKeyOf(const Attempt& wrong);

// Among facts that their pupils still get wrong, and each pupil's latest lines of working. The commonest
// first.
std::vector<Slip> commonestSlips(std::span<const Learner> learners, std::span<const Question> facts,
                                 std::size_t most);
// The facts that trouble most pupils. For one pupil, those are their weakest.
std::vector<Reteaching> toReteach(std::span<const Learner> learners, std::span<const Question> facts,
                                  std::size_t most);
// The history in up to eight equal stretches, oldest first. They go by answers, as dates may be wrong. There
// is only one while it is too early to compare them.
std::vector<Stretch> trendOf(std::span<const Recorded> history);
// Whether the last stretch is better than the first by more than luck would make it.
bool hasImproved(std::span<const Stretch> trend);
// Every set's, each once.
std::vector<Question> allFacts();
// Those, and a question of each kind.
std::vector<Question> allItems();

} // namespace numberyard
