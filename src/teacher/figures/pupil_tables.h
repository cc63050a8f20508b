#pragma once

#include "learning/insight.h"
#include "records/play.h"
#include "teacher/teacher_context.h"

// The tables of one pupil's page.
namespace numberyard::teacher {

// 12 by 12. The key of a row or a column is its factor.
Table heatmapOf(const Mastery& mastery);
// The fact at that place of it, either way round.
std::optional<Question> productOf(int first, int second);

// What to work on, and then every topic that has been tried. A row's key is a topic's, or else it is "item-"
// or "slip-" and then the item.
Table topicsTable(const Learner& learner, const TeacherContext& context);
// Newest first.
Table roundsTable(const History& history, const TeacherContext& context);
// A round's in order, and any others newest first. A row's key is its round, "/" and a number.
Table answersTable(const History& history, const AnswerQuery& query);
QString roundTitle(const RoundSummary& round, const TeacherContext& context);

// A row's key is the support's name.
Table supportsTable(const Supports& has);

} // namespace numberyard::teacher
