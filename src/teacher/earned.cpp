#include "teacher/earned.h"

#include "learning/topics.h"

namespace numberyard::teacher {

namespace {

// The ledger counts the answers, since its days are the school's and an answer's own are Greenwich's.
Mastery masteryAtEndOf(const Learner& learner, int day) {
    const auto given = static_cast<std::size_t>(learner.ledger.totalsOf({0, day}).answers);
    return {std::span(learner.history).first(std::min(given, learner.history.size())), day};
}

} // namespace

bool hasEarned(const Ledger& ledger, Dates dates) {
    return ledger.totalsOf(dates).right > 0;
}

QList<paper::Certificate> certificatesOf(const ClassRecords& records, Dates dates, int today) {
    QList<paper::Certificate> earned;
    for (qsizetype place = 0; const Learner& learner : records.learners) {
        const Pupil& pupil = records.pupils[place++];
        const Ledger& ledger = learner.ledger;
        if (!hasEarned(ledger, dates))
            continue;
        const Mastery before = masteryAtEndOf(learner, dates.from - 1);
        const Mastery after = dates.until >= today ? learner.mastery : masteryAtEndOf(learner, dates.until);
        paper::Certificate certificate{
            pupil, records.name, dates, {}, ledger.totalsOf(dates).right, ledger.daysPlayed(dates)};
        for (const TopicId topic : allTopics()) {
            if (ledger.totalsOf(dates, topic).right > 0 && after.hasMastered(topic) &&
                !before.hasMastered(topic))
                certificate.mastered.push_back(topic);
        }
        earned << certificate;
    }
    return earned;
}

} // namespace numberyard::teacher
