#pragma once

#include "gamekit/descriptor.h"

// What the game offers a teacher.
namespace numberyard::soroban {

GameDescriptor descriptor();

QList<LessonSetting> lessonSettings();
LessonChoices lessonFor(TopicId topic);
// Lessons with a medal, belts, and steps of the road to anzan.
int lessonsSolved(SubjectRecords& pupil);
// With its drill, which is a topic, put as the settings that ask for it.
LessonChoices asSettings(LessonChoices choices);

} // namespace numberyard::soroban
