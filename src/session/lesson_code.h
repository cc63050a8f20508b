#pragma once

#include "core/codes.h"
#include "session/descriptor.h"

#include <span>
#include <variant>

// Lesson codes, such as "AQ4K-YBV8". docs/classroom.md has the format.
namespace numberyard {

struct Lesson {
    QString game;
    LessonChoices choices = {};

    bool operator==(const Lesson&) const = default;
};

// The game must be among `games`. A setting with no known value takes its first.
QString codeOf(const Lesson& lesson, std::span<const GameDescriptor> games);
// With what teachers have made as it now stands on this device. Empty if the lesson names something that is
// not here.
std::optional<Lesson> asHeldHere(Lesson lesson, const GameDescriptor& game, SubjectRecords& school,
                                 const SchoolClass& schoolClass);
std::variant<Lesson, CodeFault> lessonOf(const QString& code, std::span<const GameDescriptor> games);

} // namespace numberyard
