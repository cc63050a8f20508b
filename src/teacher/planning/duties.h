#pragma once

#include "learning/ledger.h"
#include "school/assignment.h"
#include "teacher/widgets/table.h"

namespace numberyard::teacher {

// Targets that were set, and those of them that were reached. A daily assignment sets one on each of its
// days.
struct Duties {
    int set = 0;
    int done = 0;

    Duties& operator+=(const Duties& other) {
        set += other.set;
        done += other.done;
        return *this;
    }
};

Duties dutiesOf(const QList<Assignment>& assignments, const Ledger& ledger, Dates dates);
// Blank if none were set.
Cell dutiesCell(Duties duties);

} // namespace numberyard::teacher
