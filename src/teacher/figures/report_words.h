#pragma once

#include "learning/findings.h"
#include "learning/insight.h"
#include "teacher/widgets/table.h"

namespace numberyard::teacher {

// A fact, or for a kind of question its topic and an example.
QString itemName(const Question& item);
// What was asked and what was given, as a child saw and wrote them. They read from the left in every
// language.
QString askedIn(const Attempt& attempt);
QString givenIn(const Attempt& attempt);
// For a wrong answer on a main line. Empty for any other.
QString correctionOf(const Attempt& attempt);
// What the slip is, with an example under it.
Cell slipCell(const Attempt& example, int times);

// The worst first, of what those pupils have truly worked at between the dates. A race also gives a taste of
// harder topics, which are not yet there to be retaught.
std::vector<Reteaching> worthReteaching(std::span<const Learner> learners, Dates dates);

Cell reasonCell(const Finding& finding, const Ledger& ledger);
QString evidenceOf(const Finding& finding, const Ledger& ledger);

} // namespace numberyard::teacher
