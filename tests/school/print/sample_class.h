#pragma once

#include "core/random.h"
#include "learning/topics.h"
#include "school/school.h"
#include "support/facts.h"

namespace numberyard::test {

// 18 December 2026.
inline constexpr int sampleToday = 20805;

inline Learner learnerOf(const std::vector<Recorded>& history) {
    Learner learner{history, Mastery(history, sampleToday)};
    Mastery sofar;
    for (std::size_t place = 0; const Recorded& each : history) {
        sofar.notice(each);
        learner.ledger.add(each.day, each.attempt);
        ++place;
        if (place == history.size() || history[place].day != each.day)
            learner.ledger.mark(each.day, sofar);
    }
    return learner;
}

inline void addPupil(ClassRecords& records, const QString& given, const QString& family,
                     const std::vector<Recorded>& history = {}) {
    const qsizetype place = records.pupils.size();
    records.pupils << Pupil{QString::number(place), given, family, pupilPictures().value(place)};
    records.learners.push_back(learnerOf(history));
}

inline Recorded answerTo(const Question& fact, bool right, Millis time = 1500) {
    return {
        {fact.topic(), fact.id(), std::to_string(wholeAnswer(fact) + (right ? 0 : 1)), right, false, time},
        sampleToday};
}

// A pupil who gets better as they go.
inline std::vector<Recorded> practised(const std::vector<TopicId>& topics, int answers,
                                       std::uint64_t seed = 1) {
    Random random(seed);
    std::vector<Recorded> history;
    for (int index = 0; index < answers; ++index) {
        const TopicId topic = topics[index % topics.size()];
        const std::vector<Question> facts = factsOf(topic);
        const bool right = random.chance(0.55 + (0.45 * index / answers));
        if (facts.empty())
            history.push_back({{topic, "task", "1", right, false, 9000}, 0});
        else
            history.push_back(answerTo(facts[random.between(0, static_cast<int>(facts.size()) - 1)], right));
        // Forty a day, up to today.
        history.back().day = sampleToday + ((index - answers) / 40);
    }
    return history;
}

// Awkward names, and from no answers to some in every topic.
inline ClassRecords sampleClass() {
    std::vector<TopicId> every = allTopics();
    std::ranges::sort(every);
    ClassRecords records{"Year 3 <i>Oak</i>", {}, {}};
    addPupil(records, "Siobhán", "O'Neil",
             practised({TopicId::BondsOfTen, TopicId::Doubles, TopicId::ReadingPlaces}, 400));
    addPupil(records, "=SUM(A1)", "%1", practised(every, 3000));
    addPupil(records, "<b>Al</b>", "&amp;");
    addPupil(records, "محمد", "عبد الله", practised({TopicId::TimesTables, TopicId::Divisions}, 1800));
    addPupil(records, "王小明", "", practised({TopicId::BondsOfFive}, 6));
    addPupil(records, "Maria de los Angeles Guadalupe", "Fernandez de Cordoba y Wolfeschlegelsteinhausen",
             practised({every.begin() + 12, every.end() - 2}, 900));
    addPupil(records, QString(400, 'W'), "", practised({TopicId::BondsOfHundred}, 120));
    return records;
}

} // namespace numberyard::test
