#include "school/assignment.h"

#include "learning/ledger.h"

namespace numberyard {

int Assignment::amountDone(const Ledger& ledger, int day) const {
    const Totals totals = ledger.workOn(id.toStdString(), daily ? Dates{day, day} : Dates{});
    switch (unit) {
    // With help too: Learn, the soroban's lessons and the odds coach help with every answer.
    case Unit::RightAnswers: return totals.right + totals.helped;
    case Unit::Answers: return totals.answers;
    case Unit::Minutes: return static_cast<int>(totals.minutes());
    case Unit::Paper: return std::min(totals.answers, 1);
    }
    return 0;
}

} // namespace numberyard
