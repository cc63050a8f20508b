#pragma once

#include "gamekit/descriptor.h"

// What the game offers a teacher.
namespace numberyard::soroban {

GameDescriptor descriptor();

QList<LessonSetting> lessonSettings();
LessonChoices lessonFor(TopicId topic);
// Those with a medal.
int lessonsSolved(SubjectRecords& pupil);
// With its drill, which is a topic, put as the settings that ask for it.
LessonChoices asSettings(LessonChoices choices);

} // namespace numberyard::soroban
