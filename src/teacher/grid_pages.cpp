#include "teacher/grid_pages.h"

#include "learning/topics.h"
#include "school/words/learning_words.h"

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
            page.name += u": %1–%2"_s.arg(tokenTexts(page.rows.first().fact.value_or(fact)).first(),
                                          tokenTexts(fact).first());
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
    GridPage rest{game};
    for (const TopicId topic : topics) {
        if (const std::vector<Question> facts = factsOf(topic); facts.empty())
            rest.rows << GridRow{topic};
        else
            pages += pagesOfFacts(topic, facts);
    }
    if (!rest.rows.isEmpty())
        pages << rest;
    return pages;
}

} // namespace numberyard::teacher
