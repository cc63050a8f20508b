#include "teacher/figures/cells.h"

#include "school/words/learning_words.h"
#include "teacher/teacher_context.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {

namespace {

// One answer more or less would move a figure too far.
constexpr int fewestForAFigure = 5;

std::optional<double> figureOf(Measure measure, const Week& week) {
    switch (measure) {
    case Measure::Learnt: return week.topics;
    case Measure::Fluent: return week.facts;
    case Measure::Accuracy: return accuracyCell(week.totals).number;
    case Measure::Speed: return speedCell(week.factTotals).number;
    default: return week.totals.minutes() / std::max(1, week.players);
    }
}

} // namespace

Column columnOf(Measure measure, Column::Kind kind) {
    Column column{u"measure-%1"_s.arg(static_cast<int>(measure)), measureName(measure), kind,
                  measureMeaning(measure)};
    if (measure == Measure::Accuracy)
        column.unit = u"%"_s;
    else if (measure == Measure::Speed)
        column.unit = Words::tr("seconds");
    return column;
}

Card tileOf(Measure measure, const QString& figure, const QString& note) {
    return {.key = measureMeaning(measure),
            .text = note.isEmpty() ? measureName(measure) : u"%1, %2"_s.arg(measureName(measure), note),
            .detail = figure.isEmpty() ? u"–"_s : figure};
}

Cell countCell(double count, int decimals) {
    return {numberText(count, decimals), count, count == 0 ? Tone::Quiet : Tone::Plain};
}

Cell accuracyCell(const Totals& totals) {
    if (totals.unaided() < fewestForAFigure)
        return {};
    constexpr double low = 0.6;
    return {percentText(totals.accuracy()), qRound(100 * totals.accuracy()),
            totals.accuracy() < low ? Tone::Poor : Tone::Plain};
}

Cell speedCell(const Totals& facts) {
    return facts.right < fewestForAFigure ? Cell{} : Cell{secondsText(facts.seconds()), facts.seconds()};
}

Cell dayCell(std::optional<int> day, int today) {
    if (!day)
        return {.text = Words::tr("Never"), .number = 0, .tone = Tone::Quiet, .words = Words::tr("Never")};
    QString text = today - *day > 300 ? datesText({*day, *day}) : dayText(*day);
    if (*day == today || *day == today - 1)
        text = *day == today ? Words::tr("Today") : Words::tr("Yesterday");
    return {.text = text, .number = *day, .words = dateOfDay(*day).toString(Qt::ISODate)};
}

Cell trendCell(Trend trend) {
    const auto cell = [trend](std::optional<double> rank, Tone tone) {
        return Cell{.text = trendName(trend), .number = rank, .tone = tone, .words = trendName(trend)};
    };
    switch (trend) {
    case Trend::Down: return cell(-1, Tone::Poor);
    case Trend::Steady: return cell(0, Tone::Quiet);
    case Trend::Up: return cell(1, Tone::Good);
    default: return {.tone = Tone::Quiet, .note = trendName(trend), .words = trendName(trend)};
    }
}

Cell standingCell(Standing standing) {
    const auto cell = [standing](Tone tone, const QString& icon) {
        return Cell{.number = static_cast<int>(standing),
                    .tone = tone,
                    .icon = icon,
                    .words = standingName(standing)};
    };
    switch (standing) {
    case Standing::Wrong: return cell(Tone::Poor, u"cross"_s);
    case Standing::Slow: return cell(Tone::Fair, u"clock"_s);
    case Standing::Fluent: return cell(Tone::Good, u"check"_s);
    case Standing::Begun: return cell(Tone::Accent, u"play"_s);
    default: return cell(Tone::Quiet, {});
    }
}

Card legendFor(Standing standing) {
    const Cell cell = standingCell(standing);
    return {{}, cell.words, cell.icon, false, standingMeaning(standing), static_cast<qreal>(cell.tone)};
}

Cell topicCell(const Mastery& mastery, TopicId topic) {
    Cell cell = standingCell(mastery.standingOf(topic));
    const auto facts = static_cast<int>(factsOf(topic).size());
    if (facts > 0 && mastery.count(topic, Standing::Untried) < facts)
        cell.text = u"\u2066%1/%2\u2069"_s.arg(mastery.count(topic, Standing::Fluent)).arg(facts);
    if (mastery.hasMastered(topic)) {
        cell.starred = true;
        cell.words = Words::tr("%1, mastered").arg(cell.words);
    }
    return cell;
}

QString figureText(Measure measure, double value, int decimals) {
    if (measure == Measure::Accuracy)
        return percentText(value);
    return measure == Measure::Speed ? secondsText(value) : numberText(value, decimals);
}

Cell comparisonCell(Measure measure, const std::optional<Comparison>& comparison, int decimals) {
    if (!comparison)
        return {};
    const double scale = measure == Measure::Accuracy ? 100 : 1;
    //: A baseline and a later figure. The arrow points along the line of reading.
    return {.text = Words::tr("%1 → %2").arg(figureText(measure, comparison->before, decimals),
                                             figureText(measure, comparison->now, decimals)),
            .number = scale * comparison->now,
            .before = scale * comparison->before};
}

void chartWeeks(ChartModel& model, Measure measure, const std::vector<Week>& weeks) {
    paper::Chart chart{measure == Measure::Minutes ? paper::Chart::Kind::Bars : paper::Chart::Kind::Line};
    for (const Week& week : weeks) {
        if (const std::optional<double> figure = figureOf(measure, week))
            chart.points << paper::Chart::Point{mondayOf(week.dates.from), *figure};
    }
    if (!weeks.empty()) {
        chart.from = mondayOf(weeks.front().dates.from);
        chart.until = mondayOf(weeks.back().dates.from);
    }
    if (measure == Measure::Accuracy) {
        chart.most = 100;
        chart.format = percentText(0).replace(u'0', u"%1"_s);
    }
    model.show(Words::tr("%1, by week").arg(measureName(measure)), chart);
}

QList<Card> chartChoices(Measure chosen) {
    QList<Card> cards;
    for (const Measure measure :
         {Measure::Learnt, Measure::Fluent, Measure::Minutes, Measure::Accuracy, Measure::Speed})
        cards << Card{QString::number(static_cast<int>(measure)),
                      measureName(measure),
                      {},
                      measure == chosen,
                      measureMeaning(measure)};
    return cards;
}

} // namespace numberyard::teacher
