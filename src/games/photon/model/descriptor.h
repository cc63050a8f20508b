#pragma once

#include "gamekit/descriptor.h"
#include "games/photon/model/class_puzzles.h"
#include "records/kept.h"

// What the game offers a teacher.
namespace numberyard::photon {

GameDescriptor descriptor();

QList<LessonSetting> lessonSettings();
LessonChoices lessonFor(TopicId topic);
QString lessonObstacle(SubjectRecords& school, const SchoolClass& schoolClass, const LessonChoices& lesson);

// They belong to no pupil, and travel with a merge.
Kept<ClassPuzzles> puzzlesIn(SubjectRecords& school);
QString offeringOf(const ClassPuzzle& puzzle);
// By its place among them all, from 1.
QString classPuzzleName(int number);
QList<Choice> offerings(SubjectRecords& school);
// Those with stars, in the campaign and among the class's.
int levelsSolved(SubjectRecords& pupil);

} // namespace numberyard::photon
