#pragma once

#include "teacher/teacher_context.h"

namespace numberyard::teacher {

// With what teachers have made as it now stands. Nothing if it cannot be played here.
std::optional<Lesson> lessonNamed(const QString& code, const TeacherContext& context);
// Those that have anything to choose from.
QList<LessonSetting> settingsOf(const QString& game, const TeacherContext& context);
// The names of what is chosen.
QString choicesText(const LessonSetting& setting, const LessonChoices& choices);
// What it is about, with the game and the other settings under that.
Cell lessonCell(const QString& code, const TeacherContext& context);

QString amountText(Assignment::Unit unit, int amount);
QString targetText(const Assignment& assignment);
// A group, or else some pupils, or else the whole class.
QString audienceText(const QString& group, const QStringList& pupils, const TeacherContext& context);
QString daysText(const QList<int>& days);

} // namespace numberyard::teacher
