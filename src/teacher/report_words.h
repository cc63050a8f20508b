#pragma once

#include "learning/insight.h"
#include "session/card.h"

#include <QString>

namespace numberyard::teacher {

// "K.OA.A.4, 1NF-1"
QString codesText(Skill skill);
// How many of its facts are known, or else how often it goes right.
qreal progressOf(const Mastery& mastery, Skill skill);
QString progressText(const Mastery& mastery, Skill skill);
// A line for each.
Card cardOf(const Slip& slip);
QString slipsText(const std::vector<Slip>& slips);

} // namespace numberyard::teacher
