#pragma once

#include "core/codes.h"
#include "school/lesson.h"

#include <functional>
#include <span>
#include <variant>

// Lesson codes, such as "AQ4K-YBV8". docs/classroom.md has the format.
namespace numberyard {

// What a code must know of a game.
struct LessonForm {
    QString game;
    int number = 0;
    std::function<QList<LessonSetting>()> settings;
};

// The shortest that holds the whole lesson. A setting with no known value takes its first.
QString codeOf(const Lesson& lesson, const LessonForm& form);
std::variant<Lesson, CodeFault> lessonOf(const QString& code, std::span<const LessonForm> forms);

} // namespace numberyard
