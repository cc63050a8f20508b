#pragma once

#include "learning/topics.h"
#include "support/facts.h"
#include "window/app_fixture.h"

// Classes and their answers, for tests that would take too long to play them.
namespace numberyard::test {

inline Pupil pupilCalled(AppFixture& app, const QString& given) {
    for (const SchoolClass& each : app.school().classes()) {
        for (const Pupil& pupil : app.school().pupilsOf(each.id)) {
            if (pupil.given == given)
                return pupil;
        }
    }
    throw std::runtime_error("no pupil is called " + given.toStdString());
}

struct Practice {
    TopicId topic = TopicId::BondsOfTen;
    int answers = 20;
    Millis time = 3000;
    // By the answer's place in the round. A miss is one too few.
    std::function<bool(int, const Question&)> isRight = [](int, const Question&) { return true; };
};

// One round, which goes through the topic's facts in turn.
inline void practise(AppFixture& app, const QString& given, const Practice& practice = {}) {
    const SharedRecords records = app.recordsOf(given == guestPupil ? given : pupilCalled(app, given).id);
    const QString round = records->beginRound("race", {});
    const std::vector<Question>& facts = factsOf(practice.topic);
    for (int place = 0; place < practice.answers; ++place) {
        const Question& fact = facts[place % facts.size()];
        records->record(
            round, fact.attempt(std::to_string(wholeAnswer(fact) - (practice.isRight(place, fact) ? 0 : 1)),
                                practice.time));
    }
    app.settle();
}

} // namespace numberyard::test
