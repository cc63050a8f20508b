#include "school/print/figures.h"

#include "school/print/page.h"
#include "school/print/paper_words.h"

#include <numeric>

using namespace Qt::StringLiterals;

namespace numberyard::paper {
namespace {

// What fills a bar, unless a figure is more.
double fullMarksIn(Measure measure) {
    constexpr double questionsInTheCheck = 25;
    return measure == Measure::Check ? questionsInTheCheck : 1;
}

// The baseline is hollow, so that the two differ in grey.
void drawTileBar(Page& page, QRectF row, const Tile& tile, bool now) {
    const double value = (now ? tile.value : tile.baseline).value_or(0);
    const double most =
        std::max({tile.value.value_or(0), tile.baseline.value_or(0), fullMarksIn(tile.measure)});
    const Type type{.size = 7, .bold = now, .colour = now ? colour::ink : colour::soft};
    QRectF words = takeTop(row, 9.5, 0.8);
    Type number = type;
    number.align = Align::End;
    const QString text = figureText(tile.measure, value, tile.mean);
    const QRectF end = takeEnd(words, page.widthOf(text, number), 2);
    page.text(words, now ? nowName() : baselineName(), type);
    page.text(end, text, number);
    QRectF bar = takeTop(row, 3.5);
    page.panel(takeStart(bar, std::max(1.0, bar.width() * value / most)), 1,
               now ? colour::teal : colour::white, now ? colour::teal : colour::soft, 0.5);
}

void drawTile(Page& page, QRectF box, const Tile& tile) {
    page.panel(box, 6, colour::white, colour::rule);
    box.adjust(7, 3, -7, -4);
    page.text(takeTop(box, 15), measureName(tile.measure),
              {.size = 8.5, .bold = true, .colour = colour::teal});
    QRectF figure = tile.baseline ? takeTop(box, 21, 2) : takeTop(box, 36);
    const Type big{
        .size = tile.baseline ? 19.0 : 25.0, .bold = true, .colour = tile.value ? colour::ink : colour::rule};
    const QString text = figureText(tile.measure, tile.value, tile.mean);
    page.text(takeStart(figure, std::min(figure.width(), page.widthOf(text, big)), 4), text, big);
    const Type small{.size = 8, .colour = colour::soft};
    if (!tile.baseline) {
        page.text(takeTop(box, std::min(box.height(), Page::heightOf(tile.note, box.width(), small) + 2)),
                  tile.note, small);
        return;
    }
    if (!tile.note.isEmpty())
        page.text(figure, tile.note, {.size = 7, .colour = colour::soft, .align = Align::End});
    drawTileBar(page, takeTop(box, 15.3), tile, false);
    drawTileBar(page, box, tile, true);
}

double weekValue(Measure measure, const Week& week, int players) {
    if (measure == Measure::Minutes)
        return week.totals.minutes() / std::max(1, players);
    return measure == Measure::Fluent ? week.facts : week.topics;
}

} // namespace

Tile tileOf(Measure measure, const std::optional<Comparison>& figures, bool mean) {
    if (!figures)
        return {.measure = measure, .note = Paper::tr("Too few answers yet")};
    return {.measure = measure, .value = figures->now, .baseline = figures->before, .mean = mean};
}

QString figureText(Measure measure, std::optional<double> value, bool mean) {
    if (!value)
        return u"–"_s;
    switch (measure) {
    case Measure::Accuracy: return percentText(*value);
    case Measure::Speed: return secondsText(*value);
    case Measure::Learnt:
    case Measure::Check: return numberText(*value, mean ? 1 : 0);
    default: return numberText(*value);
    }
}

void drawHeading(Page& page, QRectF& room, const QString& words) {
    QRectF row = takeTop(room, 16, 3);
    const Type type{.size = 12, .bold = true, .colour = colour::teal};
    page.text(takeStart(row, std::min(row.width() - 8, page.widthOf(words, type)), 8), words, type);
    page.line({row.left(), row.center().y() + 1}, {row.right(), row.center().y() + 1});
}

void drawTiles(Page& page, QRectF row, const QList<Tile>& tiles) {
    for (int index = 0; const Tile& tile : tiles)
        drawTile(page, cellOf(row, {static_cast<int>(tiles.size()), 1}, index++, {6, 0}), tile);
}

void drawTrendMark(Page& page, QRectF box, Trend trend) {
    const double middle = box.center().x();
    const double weight = box.width() / 9;
    switch (trend) {
    case Trend::Up:
        page.shape({{box.bottomLeft(), box.bottomRight(), {middle, box.top()}}}, colour::teal, colour::teal,
                   weight);
        break;
    case Trend::Down:
        page.shape({{box.topLeft(), box.topRight(), {middle, box.bottom()}}}, colour::answer, colour::answer,
                   weight);
        break;
    case Trend::Steady:
        page.panel(centredIn(box, {box.width(), box.height() / 3}), weight, colour::soft);
        break;
    case Trend::Unknown: page.panel(box, box.width() / 2, colour::white, colour::soft, weight); break;
    }
}

void drawWeeks(Page& page, QRectF box, Measure measure, std::span<const Week> weeks, int players) {
    page.text(takeTop(box, 12), Paper::tr("%1, week by week").arg(measureName(measure)),
              {.size = 8.5, .bold = true});
    if (weeks.empty()) {
        page.text(box, Paper::tr("No answers between these dates"), {.size = 8, .colour = colour::soft});
        return;
    }
    Chart chart{.kind = measure == Measure::Minutes ? Chart::Kind::Bars : Chart::Kind::Line,
                .from = mondayOf(weeks.front().dates.from),
                .until = mondayOf(weeks.back().dates.from)};
    for (const Week& week : weeks)
        chart.points << Chart::Point{mondayOf(week.dates.from), weekValue(measure, week, players)};
    page.chart(box, chart);
}

QList<Definition> definitionsOf(std::initializer_list<Measure> measures) {
    QList<Definition> definitions;
    for (const Measure measure : measures)
        definitions << Definition{measureName(measure), measureMeaning(measure)};
    return definitions;
}

void drawDefinitions(Page& page, QRectF& room, const QList<Definition>& definitions) {
    constexpr double gutter = 14;
    constexpr double gap = 1.5;
    const double width = (room.width() - gutter) / 2;
    const auto wordsOf = [](const Definition& each) {
        return Paper::tr("%1: %2").arg(each.name, each.meaning);
    };
    const auto typeOf = [](const Definition& each) {
        return Type{.size = 6.8, .colour = colour::soft, .lead = each.name.size()};
    };
    std::vector<double> heights;
    for (const Definition& each : definitions)
        heights.push_back(Page::heightOf(wordsOf(each), width, typeOf(each)) + gap);
    const double whole = std::accumulate(heights.begin(), heights.end(), 0.0);
    std::size_t split = 0;
    double first = 0;
    while (split < heights.size() && first + (heights[split] / 2) <= whole / 2)
        first += heights[split++];

    const QRectF box = takeBottom(room, std::max(first, whole - first) - gap, 9);

    std::array columns{cellOf(box, {2, 1}, 0, {gutter, 0}), cellOf(box, {2, 1}, 1, {gutter, 0})};
    for (std::size_t place = 0; const Definition& each : definitions) {
        page.text(takeTop(columns.at(place < split ? 0 : 1), heights[place] - gap, gap), wordsOf(each),
                  typeOf(each));
        ++place;
    }
}

} // namespace numberyard::paper
