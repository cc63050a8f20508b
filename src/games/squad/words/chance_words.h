#pragma once

#include "games/squad/rules/hindsight.h"
#include "games/squad/rules/prediction.h"

#include <QString>

// The coach's questions, and luck or judgement.
namespace numberyard::squad {

QString likelihoodName(Likelihood likelihood);
QString questionOf(const Prediction& asked, Rules rules);
QString explanationOf(const Prediction& asked);

QString headingOf(const Encounter& encounter);
QString verdictOf(const Encounter& encounter, Rules rules);
// Its chance, and any better one that was passed over.
QString oddsText(const Encounter& encounter);

} // namespace numberyard::squad
