#include "teacher/report_words.h"

#include "learning/fact_sets.h"
#include "school/learning_words.h"
#include "teacher/desk.h"

namespace numberyard::teacher {

QString codesText(Skill skill) {
    const CurriculumCodes codes = curriculumCodes(skill);
    return QString::fromStdString(std::string(codes.commonCore).append(", ").append(codes.england));
}

qreal progressOf(const Mastery& mastery, Skill skill) {
    const std::vector<Fact> facts = factsOf(skill);
    if (facts.empty())
        return mastery.of(skill).right / mastery.of(skill).tries;
    const auto known =
        std::ranges::count_if(facts, [&](const Fact& fact) { return mastery.of(fact).mastered(); });
    return static_cast<qreal>(known) / static_cast<qreal>(facts.size());
}

QString progressText(const Mastery& mastery, Skill skill) {
    const qreal share = progressOf(mastery, skill);
    const auto facts = static_cast<int>(factsOf(skill).size());
    return facts == 0 ? Words::tr("%1% right").arg(qRound(100 * share))
                      : Words::tr("%1 of %2 known").arg(qRound(share * facts)).arg(facts);
}

QString slipsText(const std::vector<Slip>& slips) {
    QStringList lines;
    for (const Slip& slip : slips)
        lines << Words::tr("%1 answered %2 (%3×)")
                     .arg(askedText(slip.fact), QString::fromStdString(slip.given),
                          QString::number(slip.times));
    return lines.join(u'\n');
}

} // namespace numberyard::teacher
