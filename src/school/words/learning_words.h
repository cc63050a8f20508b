#pragma once

#include "learning/mastery.h"

#include <QStringList>

namespace numberyard {

QString topicName(TopicId topic);
// Each is empty where no code fits.
QStringList englandCodes(TopicId topic);
QStringList commonCoreCodes(TopicId topic);
// For Attempt::slip, which may be empty.
QString slipName(const std::string& slip);
QString standingName(Standing standing);
// Each number and sign as it is shown, with this in the blank.
QStringList tokenTexts(const Question& question, const QString& blank = QStringLiteral("?"));
// "7 + 3 = 10"
QString solvedText(const Question& fact);
// The same with something else in the blank: "7 + ? = 10", or a pupil's slip.
QString askedText(const Question& fact, const QString& blank = QStringLiteral("?"));

} // namespace numberyard
