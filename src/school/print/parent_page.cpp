#include "kit/drawing/figures.h"
#include "learning/topics.h"
#include "school/print/figures.h"
#include "school/print/page.h"
#include "school/print/paper_words.h"
#include "school/print/practice.h"
#include "school/print/railway_chart.h"
#include "school/print/report.h"
#include "school/words/question_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::paper {
namespace {

constexpr double sectionGap = 8;
constexpr double tallestPractice = 170;

Dates lastWeeksOf(const Learner& learner) {
    constexpr int daysBack = 11 * 7;
    // The school's day may be ahead of the estimate's.
    const int today = std::max(learner.mastery.today(), learner.ledger.lastDay().value_or(0));
    return {mondayOf(today) - daysBack, today};
}

QString remarkOn(Trend trend) {
    switch (trend) {
    case Trend::Unknown: return Paper::tr("It is too early to say. The picture will grow with every game.");
    case Trend::Down:
        return Paper::tr("These questions are a stretch just now. A little practice, often, will help.");
    case Trend::Steady:
        return Paper::tr(
            "I am doing about as well as at first. The games bring harder questions as I learn.");
    case Trend::Up: return Paper::tr("I am doing better than at first. The practice is working!");
    }
    return {};
}

QString curriculumNote(Curriculum curriculum) {
    if (curriculum == Curriculum::Both)
        return Paper::tr("Curriculum codes: Common Core (USA), then England.");
    return curriculum == Curriculum::Neither
               ? QString()
               : Paper::tr("Curriculum codes: %1.").arg(curriculumName(curriculum));
}

class ParentPage {
public:
    ParentPage(Page& page, const Learner& learner, Dates dates)
        : m_page(page), m_learner(learner), m_dates(dates),
          m_growth(growthOf(learner.ledger, {dates.from, std::min(dates.until, learner.mastery.today())})) {}

    void draw(const Pupil& pupil, const ClassRecords& records) {
        const bool begun = m_learner.ledger.lastDay().has_value();
        QRectF room = m_page.begin(begun ? curriculumNote(records.curriculum)
                                         : curriculumOf(setsFor(m_learner), records.curriculum));
        drawHead(takeTop(room, 62, sectionGap), pupil, records.name);
        if (!begun) {
            drawWelcome(takeTop(room, 300, 3 * sectionGap).translated(0, sectionGap));
            drawPractice(takeTop(room, tallestPractice));
            return;
        }
        drawDefinitions(m_page, room, definitions());
        drawTiles(m_page, takeTop(room, 76, sectionGap), tiles());
        // What is left differs with the paper and the language.
        const double height = room.height() - (2 * sectionGap);
        const double lines = std::min(0.48 * height, railwayHeight(m_learner) + 20);
        drawProgress(
            takeTop(room, std::max(0.39 * (height - lines), height - lines - tallestPractice), sectionGap));
        QRectF railway = takeTop(room, lines, sectionGap);
        drawHeading(m_page, railway, Paper::tr("Where I am on the railway"));
        drawRailway(m_page, railway, m_learner, records.curriculum);
        drawPractice(room);
    }

private:
    [[nodiscard]] QList<Definition> definitions() const {
        QList<Definition> all = definitionsOf(
            {Measure::Minutes, Measure::Accuracy, Measure::Speed, Measure::Learnt, Measure::Fluent});
        if (m_growth.lastCheck)
            all += definitionsOf({Measure::Check});
        all << Definition{baselineName(), baselineMeaning()};
        return all + definitionsOf({Measure::Change});
    }

    [[nodiscard]] QList<Tile> tiles() const {
        const Ledger& ledger = m_learner.ledger;
        const Totals totals = ledger.totalsOf(m_dates);
        const Totals facts = ledger.factTotalsOf(m_dates);
        const auto count = [](Measure measure, int number) {
            return Paper::tr("%1: %2").arg(measureName(measure)).arg(number);
        };
        const auto known = [&](Measure measure, Comparison figures, int standing) {
            return m_growth.players > 0 ? tileOf(measure, figures, false) : Tile{measure, standing};
        };
        const Ledger::Mark mark = ledger.markOn(m_dates.until);
        QList<Tile> all{
            {Measure::Minutes, totals.minutes(), {}, count(Measure::Days, ledger.daysPlayed(m_dates))},
            {Measure::Accuracy,
             totals.unaided() > 0 ? std::optional(totals.accuracy()) : std::nullopt,
             {},
             count(Measure::Answers, totals.answers)},
            {Measure::Speed,
             facts.right > 0 ? std::optional(facts.seconds()) : std::nullopt,
             {},
             Paper::tr("for a fact")},
            known(Measure::Learnt, m_growth.topics, mark.topics),
            known(Measure::Fluent, m_growth.facts, mark.facts)};
        // Most children are not of the age for it.
        if (m_growth.lastCheck) {
            all << (m_growth.check ? tileOf(Measure::Check, m_growth.check, false)
                                   : Tile{Measure::Check, m_growth.lastCheck});
            all.last().note = Paper::tr("out of 25");
        }
        return all;
    }

    void drawHead(QRectF box, const Pupil& pupil, const QString& className) {
        m_page.portrait(takeStart(box, box.height(), 14), pupil.picture);
        m_page.text(takeTop(box, 13), dotted({Paper::tr("My maths"), datesText(m_dates)}),
                    {.size = 10, .bold = true, .colour = colour::teal});
        m_page.text(takeTop(box, 35), pupil.fullName(), {.size = 25, .bold = true});
        m_page.text(box, className, {.size = 10, .colour = colour::soft});
    }

    void drawWelcome(QRectF box) {
        m_page.panel(box, 12, colour::cream);
        box.adjust(40, 20, -40, -20);
        m_page.picture(takeTop(box, 165, 6), u"railway/engine"_s);
        m_page.text(takeTop(box, 32), Paper::tr("My journey is about to begin"),
                    {.size = 19, .bold = true, .align = Align::Centre});
        m_page.text(box,
                    Paper::tr("After a few games, this page will show what I know and how I am getting on."),
                    {.size = 12, .align = Align::Centre});
    }

    void drawProgress(QRectF box) {
        QRectF note = takeEnd(box, 150, 14);
        m_page.panel(note, 6, colour::cream);
        note = centredIn(note, {note.width() - 20, std::min(note.height() - 10, 74.0)});
        m_page.text(takeTop(note, 12), measureName(Measure::Change),
                    {.size = 8.5, .bold = true, .colour = colour::teal});
        QRectF verdict = takeTop(note, 22);
        drawTrendMark(m_page, centredIn(takeStart(verdict, 11, 6), {11, 10}), m_growth.trend);
        m_page.text(verdict, trendName(m_growth.trend), {.size = 15, .bold = true});
        m_page.text(note, remarkOn(m_growth.trend), {.size = 8.5});

        const std::array ledgers{&m_learner.ledger};
        const std::vector<Week> weeks = weeksOf(ledgers, m_dates);
        // An older child may meet no facts at all.
        const Measure known = m_growth.facts.now > 0 ? Measure::Fluent : Measure::Learnt;
        drawWeeks(m_page, cellOf(box, {2, 1}, 0, {14, 0}), Measure::Minutes, weeks, 1);
        drawWeeks(m_page, cellOf(box, {2, 1}, 1, {14, 0}), known, weeks, 1);
    }

    void drawPractice(QRectF box) {
        Random random;
        std::vector<Question> facts = practiceFor(m_learner, setsFor(m_learner), random).facts;
        std::ranges::stable_partition(facts, [this](const Question& fact) {
            return m_learner.mastery.standingOf(fact) != Standing::Fluent;
        });
        drawHeading(m_page, box, Paper::tr("Three facts to practise at home"));
        const QString advice =
            Paper::tr("Two minutes a day is plenty. Say each fact together, cover one number, and take "
                      "turns to ask. Praise the trying as much as the answer.");
        const Type type{.size = 8};
        m_page.text(takeBottom(box, Page::heightOf(advice, box.width(), type), 4), advice, type);
        for (int index = 0; const Question& fact : std::span(facts).first(3)) {
            QRectF card = cellOf(box, {3, 1}, index++, {10, 0});
            m_page.panel(card, 8, colour::white, colour::ink, 1);
            card.adjust(10, 3, -10, -6);
            m_page.text(takeTop(card, 24), solvedText(fact),
                        {.size = 17, .bold = true, .align = Align::Centre, .sum = true});
            m_page.figure(card, [&fact](QPainter& painter, QRectF place) {
                kit::Scene scene(0.8);
                kit::drawFigure(scene, fact.parts().model, place);
                scene.paint(painter);
            });
        }
    }

    Page& m_page;
    const Learner& m_learner;
    Dates m_dates;
    Growth m_growth;
};

} // namespace

Steps<QByteArray> parentPages(const ClassRecords& records, Size size, std::optional<Dates> dates) {
    return [records, dates, page = std::make_shared<Page>(size, Paper::tr("My maths")),
            place = qsizetype{0}]() mutable -> std::optional<QByteArray> {
        if (place == records.pupils.size())
            return page->finish();
        const Learner& learner = records.learners.at(place);
        Dates own = dates.value_or(lastWeeksOf(learner));
        own.until = std::min(own.until, std::max(own.from, lastWeeksOf(learner).until));
        ParentPage(*page, learner, own).draw(records.pupils.at(place++), records);
        return std::nullopt;
    };
}

} // namespace numberyard::paper
