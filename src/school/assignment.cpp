#include "school/assignment.h"

#include "learning/ledger.h"

namespace numberyard {

int Assignment::amountDone(const Ledger& ledger, int day) const {
    const Totals totals = ledger.workOn(id.toStdString(), daily ? Dates{day, day} : Dates{});
    switch (unit) {
    case Unit::RightAnswers: return totals.right;
    case Unit::Answers: return totals.answers;
    case Unit::Minutes: return static_cast<int>(totals.minutes());
    }
    return 0;
}

} // namespace numberyard
