#pragma once

#include "learning/mastery.h"

#include <QString>

namespace numberyard {

QString skillName(Skill skill);
// For Attempt::slip, which may be empty.
QString slipName(const std::string& slip);
QString standingName(Standing standing);
// "7 + 3 = 10"
QString solvedText(const Fact& fact);
// The same with something else in the blank: "7 + ? = 10", or a pupil's slip.
QString askedText(const Fact& fact, const QString& blank = QStringLiteral("?"));

} // namespace numberyard
