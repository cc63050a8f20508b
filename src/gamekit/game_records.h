#pragma once

#include "records/subject_records.h"
#include "school/pupil.h"

namespace numberyard {

// All that a game can reach of the records.
struct GameRecords {
    // The signed-in pupil's, or the guests'.
    SharedRecords own;
    // What teachers have made for everyone, such as sets of equations.
    SharedRecords school;
    // With no class, the guests'.
    SharedRecords schoolClass;
    // For play at the board. Anyone who is not in the class is a guest. What it gives may not be ready yet,
    // and stays in memory for as long as the game does.
    std::function<SharedRecords(const QString& pupil)> classmate;

    // The first three may not be ready yet either.
    static GameRecords of(Records& records, const Pupil& pupil, const SchoolClass& schoolClass = {},
                          const QList<Pupil>& classmates = {});
};

// Whoever plays without signing in.
Pupil theGuest();

} // namespace numberyard
