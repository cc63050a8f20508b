#include "learning/topics.h"
#include "school/print/figures.h"
#include "school/print/page.h"
#include "school/print/paper_words.h"
#include "school/print/practice.h"
#include "school/print/report.h"
#include "school/words/learning_words.h"
#include "school/words/question_words.h"

#include <QDate>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace numberyard::paper {
namespace {

constexpr double headingHeight = 28;
constexpr double sectionGap = 12;
constexpr std::size_t mostTopics = 24;

// Those that they have tried.
std::vector<TopicId> topicsOf(const Learner& learner) {
    std::vector<TopicId> topics;
    for (const TopicId topic : allTopics()) {
        if (learner.mastery.of(topic).tries > 0)
            topics.push_back(topic);
    }
    // The page has room for so many. Those that have had most practice lately stay.
    while (topics.size() > mostTopics)
        topics.erase(std::ranges::min_element(
            topics, {}, [&](TopicId topic) { return learner.mastery.of(topic).tries; }));
    return topics;
}

// Those that the class grid calls fluent.
std::vector<Question> knownOf(const Learner& learner) {
    std::vector<Question> facts = allFacts();
    std::erase_if(facts,
                  [&](const Question& fact) { return learner.mastery.standingOf(fact) != Standing::Fluent; });
    return facts;
}

QString remarkOn(std::span<const Stretch> trend) {
    if (trend.size() < 2)
        return Paper::tr("It is too early to say. The picture will grow with every game.");
    if (hasImproved(trend))
        return Paper::tr("More answers are right now than at first. The practice is working!");
    if (4 * trend.back().right >= 3 * trend.back().answers)
        return Paper::tr("Most answers are right. The games bring harder questions as I learn.");
    return Paper::tr("These questions are a stretch just now. A little practice, often, will help.");
}

class ParentPage {
public:
    ParentPage(Page& page, const Learner& learner)
        : m_page(page), m_learner(learner), m_topics(topicsOf(learner)), m_known(knownOf(learner)) {}

    void draw(const Pupil& pupil, const QString& className) {
        Random random;
        std::vector<Question> practice = practiceFor(m_learner, setsFor(m_learner), random).facts;
        // The page lists the others as known.
        std::ranges::stable_partition(practice, [this](const Question& fact) {
            return m_learner.mastery.standingOf(fact) != Standing::Fluent;
        });
        QRectF room =
            m_page.begin(m_topics.empty() ? curriculumOf(setsFor(m_learner))
                                          : Paper::tr("Curriculum codes: Common Core (USA), then England."));
        drawHead(takeTop(room, 84, sectionGap + 2), pupil, className);
        const bool crowded = m_topics.size() > 14;
        if (m_topics.empty()) {
            drawWelcome(takeTop(room, 250, 2 * sectionGap));
        } else {
            QRectF rest = takeTop(room, room.height() - (crowded ? 166 : 190) - sectionGap, sectionGap);
            drawKnowledge(rest);
            drawProgress(takeTop(rest, std::min(rest.height(), 170.0), sectionGap));
            room.setTop(std::min(room.top(), rest.top()));
        }
        drawPractice(takeTop(room, crowded ? 166 : 190), std::span(practice).first(3));
    }

private:
    void drawHeading(QRectF& room, const QString& words) {
        QRectF row = takeTop(room, headingHeight - 6, 6);
        const Type type{.size = 14, .bold = true, .colour = colour::teal};
        m_page.text(takeStart(row, std::min(row.width(), m_page.widthOf(words, type)), 8), words, type);
        m_page.line({row.left(), row.center().y() + 1}, {row.right(), row.center().y() + 1});
    }

    void drawHead(QRectF box, const Pupil& pupil, const QString& className) {
        m_page.portrait(takeStart(box, box.height(), 16), pupil.picture);
        if (!m_known.empty()) {
            QRectF tile = takeEnd(box, 92, 12).adjusted(0, 4, 0, -4);
            m_page.panel(tile, 12, colour::cream);
            tile.adjust(6, 6, -6, -6);
            m_page.text(takeTop(tile, 36), QString::number(m_known.size()),
                        {.size = 30, .bold = true, .align = Align::Centre});
            m_page.text(tile, Paper::tr("Facts I know by heart"), {.size = 9.5, .align = Align::Centre});
        }
        m_page.text(
            takeTop(box, 20),
            dotted({Paper::tr("My maths"), QLocale().toString(QDate::currentDate(), QLocale::ShortFormat)}),
            {.size = 11, .bold = true, .colour = colour::teal});
        m_page.text(takeTop(box, 44), pupil.fullName(), {.size = 28, .bold = true});
        m_page.text(box, className, {.size = 12, .colour = colour::soft});
    }

    void drawWelcome(QRectF box) {
        m_page.panel(box, 12, colour::cream);
        box.adjust(40, 20, -40, -20);
        m_page.picture(takeTop(box, 125, 6), u"railway/engine"_s);
        m_page.text(takeTop(box, 32), Paper::tr("My journey is about to begin"),
                    {.size = 19, .bold = true, .align = Align::Centre});
        m_page.text(box,
                    Paper::tr("After a few games, this page will show what I know and how I am getting on."),
                    {.size = 12, .align = Align::Centre});
    }

    // Takes what it needs from `room`, and leaves enough for the trend.
    void drawKnowledge(QRectF& room) {
        constexpr double trendHeight = 128;
        drawHeading(room, Paper::tr("What I know"));
        const int count = static_cast<int>(m_topics.size());
        const int columns = count > 6 ? 2 : 1;
        const QSize grid(columns, (count + columns - 1) / columns);
        const double most = room.height() - trendHeight + (count > 14 ? 36 : 0) - sectionGap;
        const QRectF table = takeTop(room, std::min(most, 32.0 * grid.height()), sectionGap / 2);
        for (int index = 0; index < count; ++index)
            drawTopic(cellOf(table, grid, index, {22, 0}), m_topics[index]);
        drawKnownFacts(room, room.height() - trendHeight - sectionGap);
        takeTop(room, sectionGap / 2);
    }

    void drawTopic(QRectF row, TopicId topic) {
        const std::vector<Question> facts = factsOf(topic);
        const int known = m_learner.mastery.count(topic, Standing::Fluent);
        const int slow = m_learner.mastery.count(topic, Standing::Slow);
        const bool secure = m_learner.mastery.hasMastered(topic);
        double share = secure ? 1 : 0.85 * m_learner.mastery.of(topic).share();
        QString words = secure ? Paper::tr("Secure") : Paper::tr("On the way");
        if (!facts.empty()) {
            share = static_cast<double>(known) / static_cast<double>(facts.size());
            if (known + slow > 0)
                words = Paper::tr("%1 of %2").arg(known).arg(facts.size());
        }

        const bool wide = row.width() > 300;
        const double scale = std::min(1.0, row.height() / 27);
        QRectF label = centredIn(takeStart(row, wide ? 175 : 120, 4), {wide ? 175.0 : 120.0, 26 * scale});
        m_page.text(takeTop(label, 15 * scale), topicName(topic),
                    {.size = wide ? 12 : 10 * scale, .bold = true});
        m_page.text(label, dotted(commonCoreCodes(topic) + englandCodes(topic)),
                    {.size = std::max(6.0, 7.5 * scale), .colour = colour::soft, .sum = true});
        const QRectF star = takeEnd(row, 14, 3);
        if (secure)
            m_page.picture(star, u"common/medals/star"_s);
        QRectF count = centredIn(takeEnd(row, wide ? 72 : 48, 6), {wide ? 72.0 : 48.0, 26 * scale});
        // A child who uses a switch is slow at everything, and still knows it.
        if (slow > 0)
            m_page.text(takeBottom(count, 11 * scale), Paper::tr("+%1 slowly").arg(slow),
                        {.size = std::max(6.0, 7.5 * scale), .colour = colour::soft});
        m_page.text(count, words, {.size = wide ? 10.5 : 8.5, .bold = secure});
        QRectF bar = centredIn(row, {row.width(), wide ? 11.0 : 8.0});
        m_page.panel(bar, bar.height() / 2, colour::white, colour::teal);
        if (slow > 0) {
            QRectF reach = bar;
            const double width = bar.width() * (known + slow) / static_cast<double>(facts.size());
            m_page.panel(takeStart(reach, std::max(bar.height(), width)), bar.height() / 2, colour::mint,
                         colour::teal);
        }
        if (share > 0)
            m_page.panel(takeStart(bar, std::max(bar.height(), share * bar.width())), bar.height() / 2,
                         colour::teal);
    }

    // As many as there is room for, from all along the list.
    void drawKnownFacts(QRectF& room, double spare) {
        constexpr int columns = 6;
        constexpr double pitch = 25;
        const int known = static_cast<int>(m_known.size());
        const int rows = std::min(static_cast<int>(spare / pitch), (known + columns - 1) / columns);
        if (rows <= 0)
            return;
        const QRectF box = takeTop(room, (rows * pitch) - 5, 8);
        const int shown = std::min(known, rows * columns);
        for (int index = 0; index < shown; ++index) {
            const QRectF chip = cellOf(box, {columns, rows}, index, {5, 5});
            m_page.panel(chip, 10, colour::mint);
            m_page.text(chip, solvedText(m_known[index * known / shown]),
                        {.align = Align::Centre, .sum = true});
        }
    }

    void drawProgress(QRectF box) {
        drawHeading(box, Paper::tr("How I am getting on"));
        const std::vector<Stretch> trend = trendOf(m_learner.history);
        const bool low = box.height() < 90;
        QRectF note = takeEnd(box, low ? 210 : 160, 18);
        m_page.panel(note, 9, colour::cream);
        note = centredIn(note, {note.width() - 22, std::min(note.height() - 10, 110.0)});
        m_page.text(takeBottom(note, low ? 12 : 26, 2),
                    Paper::tr("The bars show how many of my %n answers were right.", nullptr,
                              static_cast<int>(m_learner.history.size())),
                    {.size = 8.5, .colour = colour::soft});
        m_page.text(note, remarkOn(trend), {.size = 12, .bold = true});
        drawTrend(m_page, box, trend);
    }

    void drawPractice(QRectF box, std::span<const Question> facts) {
        drawHeading(box, Paper::tr("Three facts to practise at home"));
        m_page.text(
            takeBottom(box, 30, 6),
            Paper::tr("Two minutes a day is plenty. Say each fact together, cover one number, and take "
                      "turns to ask. Praise the trying as much as the answer."),
            {.size = 10.5});
        for (int index = 0; const Question& fact : facts) {
            QRectF card = cellOf(box, {3, 1}, index++, {12, 0});
            m_page.panel(card, 10, colour::white, colour::ink, 1.2);
            card.adjust(12, 6, -12, -10);
            m_page.text(takeTop(card, 34), solvedText(fact),
                        {.size = 21, .bold = true, .align = Align::Centre, .sum = true});
            drawFact(m_page, card, fact);
        }
    }

    Page& m_page;
    const Learner& m_learner;
    std::vector<TopicId> m_topics;
    std::vector<Question> m_known;
};

} // namespace

Steps<QByteArray> parentPages(const ClassRecords& records, Size size) {
    return [records, page = std::make_shared<Page>(size, Paper::tr("My maths")),
            place = qsizetype{0}]() mutable -> std::optional<QByteArray> {
        if (place == records.pupils.size())
            return page->finish();
        ParentPage(*page, records.learners.at(place)).draw(records.pupils.at(place), records.name);
        ++place;
        return std::nullopt;
    };
}

} // namespace numberyard::paper
