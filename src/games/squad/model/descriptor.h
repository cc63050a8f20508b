#pragma once

#include "gamekit/descriptor.h"

// What the game offers a teacher.
namespace numberyard::squad {

GameDescriptor descriptor();

QList<LessonSetting> lessonSettings();
LessonChoices lessonFor(TopicId topic);

} // namespace numberyard::squad
