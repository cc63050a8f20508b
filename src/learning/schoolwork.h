#pragma once

#include "learning/topic_id.h"

// The answers that a finding may go by.
namespace numberyard {

// Long enough to reach over a fortnight's holiday.
inline constexpr int freshDays = 21;

// A wrong move in a puzzle or against an opponent is a part of the game.
constexpr bool isSchoolwork(TopicId topic) {
    return topic != TopicId::PlanningReflections && topic != TopicId::WeighingChances;
}

} // namespace numberyard
