#pragma once

#include "gamekit/card.h"
#include "learning/insight.h"

#include <QString>

namespace numberyard::teacher {

// "K.OA.A.4, 1NF-1"
// A fact, or for a kind of question its topic and an example.
QString itemName(const Question& item);
QString codesText(TopicId topic);
// How many of its facts are known, or else how often it goes right.
qreal progressOf(const Mastery& mastery, TopicId topic);
QString progressText(const Mastery& mastery, TopicId topic);
// A line for each.
Card cardOf(const Slip& slip);
QString slipsText(const std::vector<Slip>& slips);

} // namespace numberyard::teacher
