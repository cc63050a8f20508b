#pragma once

#include "gamekit/descriptor.h"

namespace numberyard {

// What a child is told a lesson is: its station, or else its game. `pupil` may be null.
QString headingOf(const Lesson& lesson, const GameDescriptor& game, SubjectRecords* pupil);
// The same, but it names the lesson's topic if there is just one, to tell it from others of its game.
QString detailedHeadingOf(const Lesson& lesson, const GameDescriptor& game, SubjectRecords* pupil);

} // namespace numberyard
