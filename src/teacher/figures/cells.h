#pragma once

#include "gamekit/card.h"
#include "school/words/figure_words.h"
#include "teacher/widgets/chart_view.h"
#include "teacher/widgets/table.h"

// Each figure as the desk shows it, so that it looks and reads the same on every page.
namespace numberyard::teacher {

Column columnOf(Measure measure, Column::Kind kind = Column::Kind::Number);
// Its detail is the figure, and its key what that means.
Card tileOf(Measure measure, const QString& figure, const QString& note = {});

Cell countCell(double count, int decimals = 0);
// These two are blank while there are too few answers to tell.
Cell accuracyCell(const Totals& totals);
Cell speedCell(const Totals& facts);
Cell dayCell(std::optional<int> day, int today);
Cell trendCell(Trend trend);
Cell standingCell(Standing standing);
Card legendFor(Standing standing);
// Of a topic: its standing, a star if it is mastered, and how many of any facts are fluent.
Cell topicCell(const Mastery& mastery, TopicId topic);
// A baseline beside now. Blank if there is none.
Cell comparisonCell(Measure measure, const std::optional<Comparison>& comparison, int decimals);
QString figureText(Measure measure, double value, int decimals);

// A chart by week, of whichever measure the teacher chooses.
void chartWeeks(ChartModel& model, Measure measure, const std::vector<Week>& weeks);
QList<Card> chartChoices(Measure chosen);

} // namespace numberyard::teacher
