#pragma once

#include "learning/growth.h"

#include <QDate>
#include <QString>

// The one set of words for a teacher's figures: on the desk, in spreadsheets and on paper.
namespace numberyard {

enum class Measure : std::uint8_t {
    LastPlayed,
    Days,
    Minutes,
    Answers,
    Accuracy,
    Speed,
    Change,
    Assignments,
    Learnt,
    Fluent,
    Check,
};

QString measureName(Measure measure);
// A sentence, for wherever the name is used.
QString measureMeaning(Measure measure);
QString standingMeaning(Standing standing);
QString trendName(Trend trend);
// The two halves of a Comparison.
QString baselineName();
QString nowName();
QString baselineMeaning();

// Of one of the school's days.
QDate dateOfDay(int day);
int dayOfDate(QDate date);
// "3 Nov"
QString dayText(int day);
// "3 Nov 2026 to 18 Dec 2026"
QString datesText(Dates dates);
// With the language's decimal sign, and the digits that the games show.
QString numberText(double value, int decimals = 0);
// From a share, 0 to 1.
QString percentText(double share);
QString secondsText(double seconds);

} // namespace numberyard
