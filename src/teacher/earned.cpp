#include "teacher/earned.h"

namespace numberyard::teacher {

bool hasEarned(const Ledger& ledger, Dates dates) {
    return ledger.totalsOf(dates).right > 0;
}

QList<paper::Certificate> certificatesOf(const ClassRecords& records, Dates dates) {
    QList<paper::Certificate> earned;
    for (qsizetype place = 0; const Learner& learner : records.learners) {
        const Pupil& pupil = records.pupils[place++];
        const Ledger& ledger = learner.ledger;
        if (!hasEarned(ledger, dates))
            continue;
        paper::Certificate certificate{
            pupil, records.name, dates, {}, ledger.totalsOf(dates).right, ledger.daysPlayed(dates)};
        for (const auto& [day, topic] : ledger.learnt) {
            if (dates.has(day))
                certificate.learnt.push_back(topic);
        }
        earned << certificate;
    }
    return earned;
}

} // namespace numberyard::teacher
