#include "teacher/topics.h"

#include "learning/fact_sets.h"
#include "school/learning_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::teacher {
namespace {

QList<Topic> topicsOfFacts(Skill skill, const std::vector<Fact>& facts) {
    const std::size_t parts = (facts.size() + Topic::mostRows - 1) / Topic::mostRows;
    QList<Topic> topics(static_cast<qsizetype>(parts));
    for (std::size_t index = 0; index < facts.size(); ++index) {
        const Fact& fact = facts[index];
        Topic& topic = topics[static_cast<qsizetype>(index * parts / facts.size())];
        topic.rows << TopicRow{skill, fact};
        topic.name = skillName(skill);
        if (tableOf(fact) != 0)
            topic.name += u": %1"_s.arg(tableOf(fact));
        else if (parts > 1)
            topic.name += u": %1–%2"_s.arg(topic.rows.first().fact.value_or(fact).first).arg(fact.first);
    }
    return topics;
}

} // namespace

QString TopicRow::text() const {
    return fact ? solvedText(*fact) : skillName(skill);
}

Standing TopicRow::standingOf(const Mastery& mastery) const {
    return fact ? mastery.of(*fact).standing() : mastery.standingOf(skill);
}

QList<Topic> topicsOf(const QString& game, const std::vector<Skill>& skills) {
    QList<Topic> topics;
    Topic rest{game};
    for (const Skill skill : skills) {
        if (const std::vector<Fact> facts = factsOf(skill); facts.empty())
            rest.rows << TopicRow{skill};
        else
            topics += topicsOfFacts(skill, facts);
    }
    if (!rest.rows.isEmpty())
        topics << rest;
    return topics;
}

} // namespace numberyard::teacher
