#pragma once

#include "gamekit/card.h"
#include "school/school.h"

namespace numberyard {

QString pictureOf(const Pupil& pupil);
// In both, the one whose id is `chosen` is on.
QList<Card> cardsOf(const QList<Pupil>& pupils, const QString& chosen = {});
QList<Card> cardsOf(const QList<SchoolClass>& classes, const QString& chosen);

} // namespace numberyard
