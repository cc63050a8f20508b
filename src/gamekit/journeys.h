#pragma once

#include "learning/journey.h"
#include "records/kept.h"
#include "school/lesson.h"
#include "school/pupil.h"

// The journey, as the shell and the game that runs its trips both find it in the records.
namespace numberyard {

// What the school's pupils have shown of each item's difficulty, between them.
struct Survey {
    static constexpr int formatVersion = 1;

    Difficulties difficulties;
    int pupils = 0;
    int day = 0;

    static void fields(auto& self, auto&& field) {
        field("difficulties", self.difficulties);
        field("pupils", self.pupils);
        field("day", self.day);
    }
};

Kept<Journey> journeyOf(SubjectRecords& pupil);
Kept<Survey> surveyOf(SubjectRecords& school);
Guide::Offered offeredTo(const SchoolClass& schoolClass);

Lesson lessonFor(const Trip& trip);
// Of several stations, the first where that stage is still to do. Its kind is Free for any other lesson.
Trip tripIn(const LessonChoices& choices, const Journey& journey);
// "Learn: Friends of 10"
QString titleOf(const Trip& trip);

} // namespace numberyard
