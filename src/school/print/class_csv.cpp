#include "learning/topics.h"
#include "school/print/csv_table.h"
#include "school/print/paper_words.h"
#include "school/print/report.h"
#include "school/words/learning_words.h"
#include "school/words/question_words.h"

#include <set>

using namespace Qt::StringLiterals;

namespace numberyard::paper {
namespace {

struct Count {
    int answers = 0;
    int right = 0;
};

std::set<TopicId> topicsTried(const ClassRecords& records) {
    std::set<TopicId> topics;
    for (const Learner& learner : records.learners) {
        for (const Recorded& each : learner.history)
            topics.insert(each.attempt.topic);
    }
    // A class that has not played yet is still listed.
    return topics.empty() ? std::set{TopicId::BondsOfTen} : topics;
}

void addPupil(CsvTable& table, const QStringList& who, const Learner& learner,
              const std::set<TopicId>& topics) {
    std::map<TopicId, Count> byTopic;
    std::map<std::string, Count> byFact;
    for (const auto& [attempt, day] : learner.history) {
        for (Count* count : {&byTopic[attempt.topic], &byFact[attempt.ratedAs()]}) {
            ++count->answers;
            count->right += attempt.right ? 1 : 0;
        }
    }
    for (const TopicId topic : topics) {
        const auto add = [&](const QString& fact, Standing standing, const Lately& lately, Count count,
                             bool mastered) {
            table.add(who + QStringList{topicName(topic), fact, standingName(standing),
                                        mastered ? Paper::tr("Yes") : Paper::tr("No"),
                                        QString::number(count.answers), QString::number(count.right),
                                        count.right > 0 ? table.decimal(lately.seconds) : QString(),
                                        commonCoreCodes(topic).join(u", "_s),
                                        englandCodes(topic).join(u", "_s)});
        };
        add({}, learner.mastery.standingOf(topic), learner.mastery.of(topic), byTopic[topic],
            learner.mastery.hasMastered(topic));
        for (const Question& fact : factsOf(topic))
            add(askedText(fact, Signs::Fixed), learner.mastery.standingOf(fact), learner.mastery.of(fact),
                byFact[fact.id()], learner.mastery.hasMastered(fact));
    }
}

} // namespace

QByteArray classCsv(const ClassRecords& records, const QLocale& locale) {
    CsvTable table(locale);
    table.add({Paper::tr("Class"), Paper::tr("Given name"), Paper::tr("Family name"), Paper::tr("School id"),
               Paper::tr("Skill"), Paper::tr("Fact"), Paper::tr("Standing"), Paper::tr("Mastered"),
               Paper::tr("Answers"), Paper::tr("Right answers"), Paper::tr("Seconds"),
               Paper::tr("Common Core"), Paper::tr("England")});
    const std::set<TopicId> topics = topicsTried(records);
    for (std::size_t place = 0; const Pupil& pupil : records.pupils)
        addPupil(table,
                 {table.guarded(records.name), table.guarded(pupil.given), table.guarded(pupil.family),
                  table.guarded(pupil.schoolId)},
                 records.learners.at(place++), topics);
    return table.bytes();
}

} // namespace numberyard::paper
