#pragma once

#include "session/descriptor.h"

// What the game offers a teacher.
namespace numberyard::soroban {

QList<LessonSetting> lessonSettings();
LessonChoices lessonFor(Skill skill);
// Those with a medal.
int lessonsSolved(SubjectRecords& pupil);
// With its drill, which is a skill, put as the settings that ask for it.
LessonChoices asSettings(LessonChoices choices);

} // namespace numberyard::soroban
