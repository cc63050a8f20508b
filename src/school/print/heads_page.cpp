#include "school/print/desk_paper.h"
#include "school/print/figures.h"
#include "school/print/page.h"
#include "school/print/paper_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::paper {
namespace {

constexpr double headingsHeight = 22;
constexpr double leastRow = 11.4;
constexpr double mostRow = 20;
constexpr double leastCharts = 78;
constexpr double mostCharts = 170;
constexpr double partGap = 8;
constexpr double tableSize = 7.6;
// The widths of the table's columns. The name has what is left.
constexpr double playedWidth = 42;
constexpr double minutesWidth = 34;
constexpr double pairWidth = 52;
constexpr double satWidth = 28;
constexpr double changeWidth = 54;
constexpr std::array pairedMeasures{Measure::Learnt, Measure::Fluent, Measure::Accuracy, Measure::Speed,
                                    Measure::Check};
constexpr double figuresWidth =
    playedWidth + minutesWidth + (pairedMeasures.size() * pairWidth) + satWidth + changeWidth;

// A rise among a few who sat two checks must not stand for the many who sat one.
bool comparesChecks(const Growth& growth) {
    return growth.check && 2 * growth.checked >= growth.satCheck;
}

int pupilsBehindCheck(const Growth& growth) {
    return comparesChecks(growth) ? growth.checked : growth.satCheck;
}

Tile checkTileOf(const Growth& growth) {
    Tile tile = comparesChecks(growth)
                    ? tileOf(Measure::Check, growth.check, true)
                    : Tile{.measure = Measure::Check, .value = growth.lastCheck, .mean = true};
    tile.note = tile.value ? Paper::tr("Sat: %1").arg(pupilsBehindCheck(growth)) : Paper::tr("None sat yet");
    return tile;
}

Tile meanTileOf(Measure measure, const Growth& growth) {
    const auto ifPlayed = [&](Comparison figures) {
        return growth.players > 0 ? std::optional(figures) : std::nullopt;
    };
    switch (measure) {
    case Measure::Learnt: return tileOf(measure, ifPlayed(growth.topics), true);
    case Measure::Fluent: return tileOf(measure, ifPlayed(growth.facts), true);
    case Measure::Accuracy: return tileOf(measure, growth.accuracy, true);
    case Measure::Speed: return tileOf(measure, growth.seconds, true);
    default: return checkTileOf(growth);
    }
}

QString minutesEachText(const Growth& growth) {
    return figureText(Measure::Minutes, growth.players > 0 ? std::optional(growth.minutesEach) : std::nullopt,
                      true);
}

class HeadsPrinter {
public:
    HeadsPrinter(HeadsPage figures, Size size)
        : m_figures(std::move(figures)), m_page(size, Paper::tr("Progress in maths")),
          m_rows(m_figures.parts) {
        m_rows.append({m_figures.whole.name, m_figures.whole.growth, true});
    }

    std::optional<QByteArray> printNext() {
        if (m_printed == m_rows.size())
            return m_page.finish();
        QRectF room = m_page.begin(dotted({datesText(m_figures.dates), Paper::tr("Page %1").arg(++m_pages)}));
        drawDefinitions(m_page, room, definitions());
        drawTitle(takeTop(room, 44, partGap));
        if (m_pages == 1)
            drawSummary(room);
        drawTable(room);
        return std::nullopt;
    }

private:
    static QList<Definition> definitions() {
        QList<Definition> all{{Paper::tr("Played"),
                               Paper::tr("Pupils with an answer in these dates. Each figure is their mean.")},
                              {baselineName(), baselineMeaning()}};
        all += definitionsOf({Measure::Minutes, Measure::Learnt, Measure::Fluent, Measure::Accuracy,
                              Measure::Speed, Measure::Check});
        //: How many pupils sat a test. It heads a narrow column.
        all << Definition{Paper::tr("Sat"), Paper::tr("The pupils in that score. Their first check is beside "
                                                      "their last, if half or more sat two.")};
        return all + definitionsOf({Measure::Change});
    }

    void drawTitle(QRectF box) {
        const Growth& growth = m_figures.whole.growth;
        QRectF side = takeEnd(box, 240, 12);
        m_page.text(takeTop(box, 13), dotted({Paper::tr("Progress in maths"), datesText(m_figures.dates)}),
                    {.size = 9, .bold = true, .colour = colour::teal});
        m_page.text(box, m_figures.whole.name, {.size = 22, .bold = true});

        m_page.panel(side, 6, colour::cream);
        side.adjust(10, 5, -8, -4);
        const auto drawLabel = [this](QRectF cell, const QString& label) {
            m_page.text(takeTop(cell, 13), label, {.size = 7.5, .colour = colour::soft});
            return cell;
        };
        const Type type{.size = 13, .bold = true};
        m_page.text(drawLabel(takeStart(side, 70, 6), Paper::tr("Played")),
                    Paper::tr("%1 of %2").arg(growth.players).arg(growth.pupils), type);
        m_page.text(drawLabel(takeStart(side, 62, 6), Paper::tr("Minutes each")), minutesEachText(growth),
                    type);
        QRectF change = drawLabel(side, measureName(Measure::Change));
        drawTrendMark(m_page, centredIn(takeStart(change, 10, 5), {10, 9}), growth.trend);
        m_page.text(change, trendName(growth.trend), type);
    }

    // The charts have what the table can spare.
    void drawSummary(QRectF& room) {
        QList<Tile> tiles;
        for (const Measure measure : pairedMeasures)
            tiles << meanTileOf(measure, m_figures.whole.growth);
        drawTiles(m_page, takeTop(room, 76, partGap), tiles);
        double table = headingsHeight;
        for (const Cohort& row : std::as_const(m_rows))
            table += heightOf(row, room.width(), leastRow);
        const double spare = room.height() - table - partGap - leastCharts;
        const double height = spare < 0 ? 1.5 * leastCharts : std::min(mostCharts, leastCharts + (spare / 2));
        const QRectF charts = takeTop(room, height, partGap);
        for (int index = 0; const Measure measure : {Measure::Learnt, Measure::Fluent, Measure::Minutes})
            drawWeeks(m_page, cellOf(charts, {3, 1}, index++, {14, 0}), measure, m_figures.weeks,
                      m_figures.whole.growth.players);
    }

    // A long name makes its row taller.
    static double heightOf(const Cohort& row, double width, double least) {
        constexpr double tallest = 120;
        const double name =
            Page::heightOf(row.name, width - figuresWidth - 6, {.size = tableSize, .bold = row.sumsOthers});
        return std::clamp(name + 1.5, least, tallest);
    }

    void drawTable(QRectF room) {
        drawHeadings(takeTop(room, headingsHeight));
        double spare = room.height();
        for (qsizetype place = m_printed; place < m_rows.size(); ++place)
            spare -= heightOf(m_rows[place], room.width(), leastRow);
        const double padding =
            spare < 0 ? 2.5
                      : std::min(mostRow - leastRow, spare / static_cast<double>(m_rows.size() - m_printed));
        for (const qsizetype first = m_printed; m_printed < m_rows.size(); ++m_printed) {
            const double height = heightOf(m_rows[m_printed], room.width(), leastRow) + padding;
            if (height > room.height() + 0.01 && m_printed > first)
                break;
            drawRow(takeTop(room, height), m_rows[m_printed], m_printed + 1 == m_rows.size());
        }
    }

    void drawHeadings(QRectF row) {
        m_page.line(row.bottomLeft(), row.bottomRight(), colour::ink, 0.8);
        row.adjust(0, 0, 0, -2);
        const auto draw = [&](double width, const QString& words, Align align = Align::Centre) {
            m_page.text(takeStart(row, width).adjusted(1, 0, -1, 0), words,
                        {.size = 7.2, .bold = true, .align = align});
        };
        drawKey(takeStart(row, row.width() - figuresWidth));
        draw(playedWidth, Paper::tr("Played"));
        draw(minutesWidth, Paper::tr("Minutes each"));
        for (const Measure measure : pairedMeasures)
            draw(pairWidth, measureName(measure));
        draw(satWidth, Paper::tr("Sat"));
        draw(changeWidth, measureName(Measure::Change), Align::Start);
    }

    void drawKey(QRectF box) {
        const Type type{.size = 7.2, .colour = colour::soft};
        takeStart(box, 3);
        m_page.text(takeStart(box, std::min(0.55 * box.width(), m_page.widthOf(baselineName(), type))),
                    baselineName(), type);
        drawArrow(takeStart(box, 9));
        m_page.text(box, nowName(), {.size = 7.2, .bold = true});
    }

    void drawArrow(QRectF box) {
        const QPointF tip = box.center() + QPointF(2.2, 0);
        for (const QPointF tail : {QPointF(-4.4, 0), QPointF(-1.6, -1.6), QPointF(-1.6, 1.6)})
            m_page.line(tip + tail, tip, colour::soft, 0.45);
    }

    void drawPair(QRectF cell, const Tile& tile) {
        if (!tile.value) {
            m_page.text(cell, figureText(tile.measure, {}, true),
                        {.size = tableSize, .colour = colour::soft, .align = Align::Centre});
            return;
        }
        const QRectF before = takeStart(cell, (cell.width() - 8) / 2);
        const QRectF arrow = takeStart(cell, 8);
        if (tile.baseline) {
            m_page.text(before, figureText(tile.measure, tile.baseline, true),
                        {.size = tableSize, .colour = colour::soft, .align = Align::End});
            drawArrow(arrow);
        }
        m_page.text(cell, figureText(tile.measure, tile.value, true), {.size = tableSize, .bold = true});
    }

    void drawRow(QRectF row, const Cohort& cohort, bool last) {
        const Growth& growth = cohort.growth;
        if (cohort.sumsOthers)
            m_page.panel(row.adjusted(0, 0.4, 0, 0), 0, last ? colour::mint : colour::cream);
        m_page.line(row.bottomLeft(), row.bottomRight(), last ? colour::ink : colour::rule, last ? 0.8 : 0.3);
        m_page.text(takeStart(row, row.width() - figuresWidth).adjusted(3, 0, -3, 0), cohort.name,
                    {.size = tableSize, .bold = cohort.sumsOthers});
        const Type plain{.size = tableSize, .align = Align::Centre};
        m_page.text(takeStart(row, playedWidth), Paper::tr("%1 of %2").arg(growth.players).arg(growth.pupils),
                    plain);
        m_page.text(takeStart(row, minutesWidth), minutesEachText(growth), plain);
        for (const Measure measure : pairedMeasures)
            drawPair(takeStart(row, pairWidth), meanTileOf(measure, growth));
        const int sat = pupilsBehindCheck(growth);
        m_page.text(takeStart(row, satWidth), sat > 0 ? QString::number(sat) : QString(), plain);
        drawTrendMark(m_page, centredIn(takeStart(row, 7, 3), {5, 4.6}), growth.trend);
        m_page.text(row, trendName(growth.trend), {.size = tableSize, .bold = growth.trend == Trend::Down});
    }

    HeadsPage m_figures;
    Page m_page;
    // The parts, and then the whole.
    QList<Cohort> m_rows;
    qsizetype m_printed = 0;
    int m_pages = 0;
};

} // namespace

Steps<QByteArray> headsPage(const HeadsPage& figures, Size size) {
    return [printer = std::make_shared<HeadsPrinter>(figures, size)] { return printer->printNext(); };
}

} // namespace numberyard::paper
