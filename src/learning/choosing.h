#pragma once

#include "learning/mastery.h"

// Which item to ask next, so that a pupil gets about four in five right.
namespace numberyard {

inline constexpr double aimedSuccess = 0.8;

// A topic in a race, and how much of the race it would have if all were equally hard.
struct Share {
    TopicId topic = {};
    double share = 1;
    // However hard or easy it is, it is asked once in this many questions, unless that is 0.
    int every = 0;

    bool operator==(const Share&) const = default;

    static void fields(auto& self, auto&& field) {
        field("topic", self.topic);
        field("share", self.share);
        field("every", self.every);
    }
};

// One weight for each item. A topic that is not among `shares` has a share of 1. `answers` and `right` count
// the round so far: they make up for what the ratings have got wrong.
std::vector<double> askingWeights(std::span<const Question> items, std::span<const Share> shares,
                                  const Mastery& mastery, int answers, int right);

} // namespace numberyard
