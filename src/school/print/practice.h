#pragma once

#include "core/random.h"
#include "learning/insight.h"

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

} // namespace numberyard::paper
