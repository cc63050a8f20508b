#pragma once

#include "gamekit/descriptor.h"
#include "school/lesson_code.h"

// Lessons, for the games that this program has.
namespace numberyard {

// The game must be among `games`.
QString codeOf(const Lesson& lesson, std::span<const GameDescriptor> games);
std::variant<Lesson, CodeFault> lessonOf(const QString& code, std::span<const GameDescriptor> games);
// With what teachers have made as it now stands on this device. Empty if the lesson names something that is
// not here.
std::optional<Lesson> asHeldHere(Lesson lesson, const GameDescriptor& game, SubjectRecords& school,
                                 const SchoolClass& schoolClass);

} // namespace numberyard
