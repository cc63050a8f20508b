#pragma once

#include "games/algebra/rules/working.h"
#include "records/subject_records.h"

namespace numberyard::algebra {

// A teacher's equations, ready to print.
struct OwnSet {
    QString id;
    QString name;
    std::vector<Problem> problems = {};
};

// Without the equations that wait in the editor to be mended, or the sets that have no others.
std::vector<OwnSet> ownSetsIn(SubjectRecords& school);

} // namespace numberyard::algebra
