#pragma once

#include "learning/topics.h"

// The answers that a finding may go by.
namespace numberyard {

// Long enough to reach over a fortnight's holiday.
inline constexpr int freshDays = 21;

// A wrong move in a puzzle or against an opponent is a part of the game.
inline bool isSchoolwork(TopicId topic) {
    const Topic& known = topicOf(topic);
    return known.game != "photon" && known.key != "chance.weigh" && known.key != "chance.tally";
}

} // namespace numberyard
