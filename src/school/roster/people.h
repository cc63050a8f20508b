#pragma once

#include <QDate>
#include <QString>

// What a cell's words say about its row: a pupil, an adult, or nobody at all.
namespace numberyard::roster {

enum class Role : quint8 { Unknown, Pupil, Adult };

// "Pupil Premium" and "Staff child" are about pupils, and are no roles.
[[nodiscard]] Role roleOf(const QString& cell);
// "Withdrawn", under a heading such as "Status".
[[nodiscard]] bool saysLeft(const QString& cell);
// Only if it is before `today`, whichever of the day and the month comes first.
[[nodiscard]] bool isPastDate(const QString& cell, QDate today);
// Canvas's "Test Student".
[[nodiscard]] bool isTestPupil(const QString& name);
// "Mrs Garnock"
[[nodiscard]] bool hasHonorific(const QString& name);
// "Tom Haddick (TA)"
[[nodiscard]] bool isMarkedAsStaff(const QString& name);
// "Ben Smith (left 12/10)"
[[nodiscard]] bool isMarkedAsLeft(const QString& name);

// What a column of yeses and noes is for.
enum class Flag : quint8 { None, Left, OnRoll, Staff };
[[nodiscard]] Flag flagOf(const QString& heading);
[[nodiscard]] bool saysYes(const QString& cell);
[[nodiscard]] bool saysNo(const QString& cell);
// "Teachers", above a list of them.
[[nodiscard]] bool headsStaff(const QString& cell);
// "Joined", in an attendance log.
[[nodiscard]] bool isJoinOrLeave(const QString& cell);
// "F" or "yes": a word, though not a name.
[[nodiscard]] bool isCategory(const QString& cell);
// "Total: 28", "Points" or "Page 1 of 2", which may stand anywhere.
[[nodiscard]] bool isRemark(const QString& cell);
// "Suma" or "Count", which head a row of figures but are also names.
[[nodiscard]] bool mayBeTotal(const QString& cell);
// "Larkfield Primary School". Some of its words are also surnames, so it counts only above a list.
[[nodiscard]] bool isTitle(const QString& cell);

} // namespace numberyard::roster
