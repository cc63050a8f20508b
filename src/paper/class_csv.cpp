#include "learning/fact_sets.h"
#include "paper/csv_table.h"
#include "paper/paper_words.h"
#include "paper/report.h"
#include "school/learning_words.h"

#include <set>

using namespace Qt::StringLiterals;

namespace numberyard::paper {
namespace {

struct Count {
    int answers = 0;
    int right = 0;
};

std::set<Skill> skillsTried(const ClassRecords& records) {
    std::set<Skill> skills;
    for (const Learner& learner : records.learners) {
        for (const Recorded& each : learner.history)
            skills.insert(each.attempt.skill);
    }
    // A class that has not played yet is still listed.
    return skills.empty() ? std::set{Skill::BondsOfTen} : skills;
}

void addPupil(CsvTable& table, const QStringList& who, const Learner& learner,
              const std::set<Skill>& skills) {
    std::map<Skill, Count> bySkill;
    std::map<std::string, Count> byFact;
    for (const auto& [attempt, day] : learner.history) {
        for (Count* count : {&bySkill[attempt.skill], &byFact[attempt.item]}) {
            ++count->answers;
            count->right += attempt.right ? 1 : 0;
        }
    }
    for (const Skill skill : skills) {
        const auto add = [&](const QString& fact, Standing standing, const Estimate& estimate, Count count,
                             bool mastered) {
            table.add(who + QStringList{skillName(skill), fact, standingName(standing),
                                        mastered ? Paper::tr("Yes") : Paper::tr("No"),
                                        QString::number(count.answers), QString::number(count.right),
                                        count.right > 0 ? table.decimal(estimate.seconds) : QString(),
                                        textOf(curriculumCodes(skill).commonCore),
                                        textOf(curriculumCodes(skill).england)});
        };
        add({}, learner.mastery.standingOf(skill), learner.mastery.of(skill), bySkill[skill],
            learner.mastery.hasMastered(skill));
        for (const Fact& fact : factsOf(skill))
            add(askedText(fact), learner.mastery.of(fact).standing(), learner.mastery.of(fact),
                byFact[fact.id()], learner.mastery.of(fact).mastered());
    }
}

} // namespace

QByteArray classCsv(const ClassRecords& records, const QLocale& locale) {
    CsvTable table(locale);
    table.add({Paper::tr("Class"), Paper::tr("Given name"), Paper::tr("Family name"), Paper::tr("School id"),
               Paper::tr("Skill"), Paper::tr("Fact"), Paper::tr("Standing"), Paper::tr("Mastered"),
               Paper::tr("Answers"), Paper::tr("Right answers"), Paper::tr("Seconds"),
               Paper::tr("Common Core"), Paper::tr("England")});
    const std::set<Skill> skills = skillsTried(records);
    for (std::size_t place = 0; const Pupil& pupil : records.pupils)
        addPupil(table,
                 {table.guarded(records.name), table.guarded(pupil.given), table.guarded(pupil.family),
                  table.guarded(pupil.schoolId)},
                 records.learners.at(place++), skills);
    return table.bytes();
}

} // namespace numberyard::paper
