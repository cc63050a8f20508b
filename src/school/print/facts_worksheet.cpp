#include "school/print/facts_worksheet.h"

#include "core/names.h"
#include "learning/topics.h"
#include "school/print/page.h"
#include "school/print/paper_words.h"
#include "school/print/practice.h"
#include "school/words/learning_words.h"

#include <set>

using namespace Qt::StringLiterals;

namespace numberyard::paper {
namespace {

constexpr std::size_t questions = 20;
constexpr std::size_t mostAskedTwice = 5;

std::vector<Question> factsToAsk(const Practice& practice, Random& random) {
    const std::size_t twice = std::min(practice.weak, mostAskedTwice);
    std::vector<Question> asked(practice.facts.begin(), practice.facts.begin() + static_cast<int>(twice));
    for (std::size_t index = 0; asked.size() < questions; ++index)
        asked.push_back(practice.facts[index % practice.facts.size()]);
    // A fact that follows itself is only copied.
    for (int tries = 0; tries == 0 || (tries < 500 && std::ranges::adjacent_find(asked) != asked.end());
         ++tries)
        shuffle(asked, random);
    return asked;
}

// The line is what stands before the box and after it.
void drawQuestion(Page& page, QRectF cell, const QStringList& line, const QString& answer) {
    constexpr QSizeF box(50, 34);
    constexpr double space = 7;
    page.figure(cell, [&](QPainter& /*unused*/, QRectF place) {
        const Type type{.size = 22, .bold = true, .sum = true};
        const double before = page.widthOf(line.first(), type);
        const double after = page.widthOf(line.last(), type);
        QRectF row = centredIn(place, {before + box.width() + after + (2 * space), box.height()});
        page.text(takeStart(row, before, space), line.first(), type);
        const QRectF blank = takeStart(row, box.width(), space);
        page.panel(blank, 6, colour::white, colour::ink, 1.1);
        page.text(blank, answer,
                  {.size = 22, .bold = true, .colour = colour::answer, .align = Align::Centre});
        page.text(row, line.last(), type);
    });
}

Exercise exerciseOf(const Question& fact, bool turned) {
    QStringList tokens = tokenTexts(fact);
    if (turned)
        tokens.swapItemsAt(0, 2);
    const QString asked = tokens.join(u' ');
    const QStringList line{asked.section(u'?', 0, 0).trimmed(), asked.section(u'?', 1).trimmed()};
    const QString answer = QString::fromStdString(fact.answer().text());
    return {[=](Page& page, QRectF cell, bool solved) {
                drawQuestion(page, cell, line, solved ? answer : QString());
            },
            answer};
}

Sheet compose(const QString& level, const Learner& learner, Random& random) {
    const auto set = fromName<TopicId>(level.toStdString());
    Sheet sheet{Paper::tr("Write the missing number in each box. Say the whole fact as you go."),
                Paper::tr("A fact that needs more practice comes up more than once."),
                set ? std::vector{*set} : setsFor(learner)};
    std::map<std::string, int> times;
    std::set<TopicId> topics;
    for (const Question& fact : factsToAsk(practiceFor(learner, sheet.topics, random), random)) {
        // A bond that comes again is asked the other way round.
        const bool again = times[fact.id()]++ % 2 == 1;
        sheet.exercises.push_back(exerciseOf(fact, again && fact.shape() == "#+?=#"));
        topics.insert(fact.topic());
    }
    sheet.topics.assign(topics.begin(), topics.end());
    return sheet;
}

QList<Choice> levels() {
    QList<Choice> choices{{u"own"_s, Paper::tr("My own facts")}};
    for (const TopicId topic : factTopics())
        choices << Choice{textOf(nameOf(topic)), topicName(topic)};
    return choices;
}

} // namespace

Worksheet factsWorksheet() {
    return {.id = u"facts"_s,
            .name = [] { return Paper::tr("Number facts"); },
            .picture = u"race/cards/home"_s,
            .levels = levels,
            .personal = true,
            .compose = compose};
}

} // namespace numberyard::paper
