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
// Every set's, each once.
std::vector<Question> allFacts();
// Those, and a question of each kind.
std::vector<Question> allItems();

} // namespace numberyard
