#pragma once

#include "records/register_facts.h"

namespace numberyard::former {

// In a listing: its device knew the child already, so to have seen the child is not to have seen this row.
inline constexpr QLatin1StringView listedAgain("again");

// Format 2 erased an id, which another enrolment can have too, and did not record what had been seen.
struct Reach {
    // The enrolments and classes that its rows show to have been seen.
    QStringList certain;
    // The enrolments that may have been. They are kept, and the teacher is asked.
    QStringList doubtful;
};

Reach reachOfErasures(const RegisterFacts& facts);

} // namespace numberyard::former
