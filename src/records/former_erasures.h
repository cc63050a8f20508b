#pragma once

#include "records/register_facts.h"

namespace numberyard::former {

// Format 2 erased an id, which another enrolment can have too, and did not record what had been seen.
struct Reach {
    // The enrolments and classes that its rows show to have been seen.
    QStringList certain;
    // The enrolments that may have been. They are kept, and the teacher is asked.
    QStringList doubtful;
};

Reach reachOfErasures(const RegisterFacts& facts);

} // namespace numberyard::former
