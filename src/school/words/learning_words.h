#pragma once

#include "learning/mastery.h"

#include <QStringList>

namespace numberyard {

QString topicName(TopicId topic);
// In the notation.
QString emblemOf(TopicId topic);
QString strandName(Strand line);
// Each is empty where no code fits.
QStringList englandCodes(TopicId topic);
QStringList commonCoreCodes(TopicId topic);
// For Attempt::slip, which may be empty.
QString slipName(const std::string& slip);
QString standingName(Standing standing);

} // namespace numberyard
