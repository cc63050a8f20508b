#pragma once

#include "core/random.h"
#include "learning/insight.h"

#include <set>

namespace numberyard::paper {

// The fact sets that a pupil has met and has not long outgrown, or else one that suits what they play.
std::vector<TopicId> setsFor(const Learner& learner);

struct Practice {
    // The weak ones, worst first. Then the half known, the new ones of tables that they have begun,
    // the known, and the rest.
    std::vector<Question> facts;
    std::size_t weak = 0;
};

Practice practiceFor(const Learner& learner, std::span<const TopicId> sets, Random& random);
// Only the facts of those tables: so many of the weakest, and then each table of each set in turn, so that
// none is left out.
Practice ofTables(const Practice& practice, const std::set<int>& tables, std::size_t mostWeak);

} // namespace numberyard::paper
