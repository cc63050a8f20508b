#include "teacher/grid_pages.h"

#include "learning/topics.h"
#include "school/words/learning_words.h"
#include "school/words/question_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {
namespace {

QList<GridPage> pagesOfFacts(TopicId topic, const std::vector<Question>& facts) {
    const std::size_t parts = (facts.size() + GridPage::mostRows - 1) / GridPage::mostRows;
    QList<GridPage> pages(static_cast<qsizetype>(parts));
    for (std::size_t index = 0; index < facts.size(); ++index) {
        const Question& fact = facts[index];
        GridPage& page = pages[static_cast<qsizetype>(index * parts / facts.size())];
        page.rows << GridRow{topic, fact};
        page.name = topicName(topic);
        if (fact.table() != 0)
            page.name += u": %1"_s.arg(fact.table());
        else if (parts > 1)
            page.name += u" (%1/%2)"_s.arg((index * parts / facts.size()) + 1).arg(parts);
    }
    return pages;
}

} // namespace

QString GridRow::text() const {
    return fact ? solvedText(*fact) : topicName(topic);
}

Standing GridRow::standingOf(const Mastery& mastery) const {
    return fact ? mastery.standingOf(*fact) : mastery.standingOf(topic);
}

QList<GridPage> gridPagesOf(const QString& game, const std::vector<TopicId>& topics) {
    QList<GridPage> pages;
    std::map<Strand, QList<GridPage>> wholeTopics;
    for (const TopicId topic : topics) {
        if (topicOf(topic).facts) {
            pages += pagesOfFacts(topic, factsOf(topic));
            continue;
        }
        const Strand line = strandOf(topic);
        QList<GridPage>& own = wholeTopics[line];
        if (own.isEmpty() || own.last().rows.size() == GridPage::mostRows)
            own << GridPage{(line == Strand::Branches ? game : strandName(line)) +
                            (own.isEmpty() ? QString() : u" (%1)"_s.arg(own.size() + 1))};
        own.last().rows << GridRow{topic};
    }
    for (const auto& [line, own] : wholeTopics)
        pages += own;
    return pages;
}

} // namespace numberyard::teacher
