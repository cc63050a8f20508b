#pragma once

#include "gamekit/descriptor.h"
#include "games/algebra/model/equation_sets.h"
#include "records/kept.h"

// What the game offers a teacher.
namespace numberyard::algebra {

GameDescriptor descriptor();

QList<LessonSetting> lessonSettings();
LessonChoices lessonFor(TopicId topic);
QString lessonObstacle(SubjectRecords& school, const SchoolClass& schoolClass, const LessonChoices& lesson);

// They belong to no pupil, and travel with a merge.
Kept<EquationSets> setsIn(SubjectRecords& school);
QString offeringOf(const EquationSet& set);
// How a lesson names it.
QString lessonValueOf(const EquationSet& set);
QList<Choice> offerings(SubjectRecords& school);
int equationsSolved(SubjectRecords& pupil);

} // namespace numberyard::algebra
