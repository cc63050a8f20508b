#include "core/names.h"
#include "games/race/rules/sample_races.h"
#include "games/race/rules/study.h"
#include "learning/insight.h"
#include "learning/railway.h"
#include "learning/topics.h"
#include "support/facts.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::race;
using namespace numberyard::test;

namespace {

Question sevenAndThree() {
    return friendOfTen(7);
}

// R is right, S is right but slow, H is right with help, and W is wrong.
std::vector<Recorded> answers(const Question& fact, std::string_view pattern, int day = 100) {
    std::vector<Recorded> history;
    for (const char mark : pattern) {
        history.push_back({fact.attempt(answerTo(fact, mark != 'W'), mark == 'S' ? 7000 : 1500), day});
        history.back().attempt.helped = mark == 'H';
    }
    return history;
}

// What is thought of 7 + 3 after those answers to it.
struct After {
    double chance = 0;
    bool mastered = false;
    Standing standing = {};
};

After after(std::string_view pattern, int today = 100) {
    const Question fact = sevenAndThree();
    const Mastery mastery(answers(fact, pattern), today);
    return {mastery.chanceOf(fact), mastery.hasMastered(fact), mastery.standingOf(fact)};
}

std::optional<TopicId> nextAmong(const std::vector<TopicId>& offered, std::span<const Recorded> history) {
    const auto isOffered = [&offered](TopicId topic) { return std::ranges::count(offered, topic) > 0; };
    return Guide({}, Mastery(history, 0), isOffered).nextStation();
}

Learner learner(const std::vector<std::pair<int, std::string_view>>& bonds) {
    std::vector<Recorded> history;
    for (const auto& [shown, pattern] : bonds)
        std::ranges::copy(answers(friendOfTen(shown), pattern), std::back_inserter(history));
    return {history, Mastery(history, 100)};
}

} // namespace

class MasteryTest : public Suite {
    Q_OBJECT

private slots:
    void aTopicThatHasHardlyBeenAskedIsBegun() {
        QCOMPARE(Mastery({}, 100).standingOf(TopicId::BondsOfTen), Standing::Untried);
        QCOMPARE(Mastery(answers(sevenAndThree(), "WWWRWW"), 100).standingOf(TopicId::BondsOfTen),
                 Standing::Begun);
        QCOMPARE(Mastery(answers(sevenAndThree(), "WRWRWRWRWRWR"), 100).standingOf(TopicId::BondsOfTen),
                 Standing::Wrong);
        QCOMPARE(Mastery(answers(sevenAndThree(), "RRRRRRRRRRRR"), 100).standingOf(TopicId::BondsOfTen),
                 Standing::Begun);
        const TopicId columns = fromName<TopicId>("add.columns").value_or(TopicId{});
        const Question sum = itemsOf(columns).front();
        const auto standing = [&](std::string_view pattern) {
            return Mastery(answers(sum, pattern), 100).standingOf(columns);
        };
        QCOMPARE(standing("W"), Standing::Begun);
        QCOMPARE(standing("RR"), Standing::Begun);
        QCOMPARE(standing("WWR"), Standing::Wrong);
        QCOMPARE(standing("RRR"), Standing::Fluent);
    }

    void anEasyFactThatKeepsGoingWrongComesBeforeAHardOneMissedOnce() {
        const std::array facts{factsOf(TopicId::TimesTables).back(), friendOfTen(9)};
        std::vector<Recorded> history = answers(facts[0], "W");
        std::ranges::copy(answers(facts[1], "WWWWW"), std::back_inserter(history));
        const std::array learners{Learner{.history = history, .mastery = Mastery(history, 100)}};
        QVERIFY(toReteach(learners, facts, 2).front().fact == facts[1]);
    }

    void recentAnswersWeighMore() {
        NUMBERYARD_NEAR(after("").chance, 0.55, 0.05);
        QVERIFY(after("WWRR").chance > after("RRWW").chance + 0.1);
        QVERIFY(!after("RR").mastered);
        QVERIFY(after("RRR").mastered);
        QVERIFY(after("SSS").mastered);
        QVERIFY(!after("HHHHHHHH").mastered);
        QVERIFY(!after("RRRRRRW").mastered);
    }

    // As the first release had it: a weighted share of 0.88, counting 0.6 more answers as half right.
    void whatTheReleasedFormulaMasteredIsNotLost() {
        Random random(1);
        int mastered = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            const Question fact = random.anyOf(factsOf(random.anyOf(factTopics())));
            Mastery mastery;
            // The hardest case is a pupil whom the ratings take to be weak.
            for (int miss = 0; miss < 10; ++miss)
                mastery.notice({itemsOf(allStations().front()).front().attempt("", 0), 0});
            double right = 0;
            double tries = 0;
            bool ever = false;
            for (int count = random.between(1, 15), day = 0; count > 0; --count) {
                const int gap = random.anyOf({0, 0, 0, 1, 30, 200});
                const char mark = random.anyOf({'R', 'R', 'R', 'S', 'H', 'W'});
                day += gap;
                mastery.notice(answers(fact, {&mark, 1}, day).front());
                const double kept = 0.75 * std::max(0.3, std::exp2(-gap / 45.0));
                right = (kept * right) + (mark == 'W' ? 0 : 1) - (mark == 'H' ? 0.5 : 0);
                tries = (kept * tries) + 1;
                const bool now = (right + 0.3) / (tries + 0.6) >= 0.88;
                QVERIFY(!now || mastery.hasMastered(fact));
                ever = ever || now;
            }
            QVERIFY(!ever || mastery.on(9000).factsEverMastered() == 1);
            mastered += ever ? 1 : 0;
        }
        QVERIFY(mastered > 200);
    }

    void theGridTellsFourStandingsApart() {
        QCOMPARE(after("").standing, Standing::Untried);
        QCOMPARE(after("RWW").standing, Standing::Wrong);
        QCOMPARE(after("SS").standing, Standing::Slow);
        QCOMPARE(after("HH").standing, Standing::Slow);
        QCOMPARE(after("WRRR").standing, Standing::Fluent);
    }

    void itFadesButAWrongDateLosesNothing() {
        QVERIFY(after("RRRRRR", 110).mastered);
        QVERIFY(!after("RRRRRR", 190).mastered);
        QCOMPARE(after("RRRRRR", 0).chance, after("RRRRRR").chance);
        QCOMPARE(after("RRRRRR", 90000).standing, Standing::Fluent);
        QCOMPARE(Mastery(answers(sevenAndThree(), "RRRWW"), 90000).factsEverMastered(), 1);
    }

    void theClassesTroublesAreRanked() {
        const std::vector learners{learner({{7, "WWW"}, {2, "RRR"}, {4, "SSS"}}),
                                   learner({{7, "WW"}, {2, "WW"}, {6, "WRRRRRR"}}),
                                   learner({{7, "SS"}, {4, "RR"}})};
        const std::vector<Reteaching> reteach = toReteach(learners, allFacts(), 3);
        QCOMPARE(reteach.size(), 3U);
        QCOMPARE(reteach[0].fact, sevenAndThree());
        QCOMPARE(reteach[0].pupils, std::vector({0, 1, 2}));
        QCOMPARE(reteach[1].fact.numbers()[0], 2);
        QCOMPARE(reteach[2].fact.numbers()[0], 4);
        const std::vector<Slip> slips = commonestSlips(learners, allFacts(), 5);
        QCOMPARE(slips.size(), 2U);
        QCOMPARE(slips[0].example.given, "4");
        QCOMPARE(slips[0].times, 5);
    }

    void slipsInWorkingAreCountedByTheirKind() {
        Learner pupil;
        for (const char* line : {"3X+2=21", "X+6=21"})
            pupil.history.push_back(
                {{TopicId::SolvingWithWorking, "3(X+2)=21", line, false, false, 0, "part-of-bracket"}});
        pupil.history.push_back({{TopicId::SolvingWithWorking, "2X=8", "X=77"}});
        const std::vector<Slip> slips = commonestSlips({&pupil, 1}, allFacts(), 5);
        QVERIFY(slips.size() == 2 && slips[0].times == 2 && slips[0].example.given == "X+6=21");
        pupil.history.insert(pupil.history.end(), 60, {{TopicId::SolvingWithWorking, "2X=8", "X=4", true}});
        QVERIFY(commonestSlips({&pupil, 1}, allFacts(), 5).empty());
    }

    void aCodeFitsOrIsLeftOut() {
        QVERIFY(topicOf(TopicId::AddingInTheHead).england.empty() &&
                topicOf(TopicId::AddingInTheHead).commonCore.empty());
        QVERIFY(topicOf(TopicId::Halves).england.starts_with("3NF-2") &&
                topicOf(TopicId::Doubles).commonCore.starts_with("2.NBT.B.5"));
    }

    // It prints the figures of docs/estimate.md.
    void simulatedPupilsSettleAtFourInFiveAndTheirWeakFactsAreFoundSooner() {
        QStringList faults;
        for (const TopicId topic : {TopicId::BondsOfTen, TopicId::BondsOfTwenty, TopicId::TimesTables}) {
            for (const auto& [name, pupil] :
                 {std::pair{"weak", weakLearner}, {"strong", strongLearner}, {"quick", quickLearner}}) {
                const int pupils = topic == TopicId::TimesTables ? 2 : 100;
                const StudyFigures guided = studyMany(topic, pupil, true, pupils, 1);
                const StudyFigures blind = studyMany(topic, pupil, false, pupils, 1);
                const QString line = QString::asprintf(
                    "%s, %s: %.0f %% right (at random %.0f), found after %.0f (%.0f), mastered after %.0f "
                    "(%.0f)",
                    std::string(nameOf(topic)).c_str(), name, 100 * guided.success, 100 * blind.success,
                    guided.foundAfter, blind.foundAfter, guided.masteredAfter, blind.masteredAfter);
                qInfo().noquote() << line;
                if (guided.success < 0.75 || guided.success > (pupil.learning > 0.2 ? 0.9 : 0.85) ||
                    guided.foundAfter >= blind.foundAfter)
                    faults << line;
            }
        }
        QCOMPARE(faults, QStringList());
    }

    void aMasteredSetLeadsToTheNext() {
        QCOMPARE(nextAmong(factTopics(), {}), fromName<TopicId>("add.5"));
        const std::vector two{TopicId::BondsOfTen, TopicId::Doubles};
        for (const LearningPupil& pupil : {weakLearner, strongLearner}) {
            const std::vector<Recorded> history = study(TopicId::BondsOfTen, pupil, true, Random(2)).history;
            QCOMPARE(nextAmong(two, std::span(history).first(20)), TopicId::BondsOfTen);
            QCOMPARE(nextAmong(two, history), TopicId::Doubles);
            QCOMPARE(nextAmong({TopicId::BondsOfTen}, history), std::nullopt);
        }
    }

    void theRailwayBeginsAtOnceAndCanBeFinished() {
        const std::vector<Reward> rewards = railwayRewards();
        QCOMPARE(rewards.front().points, 1);
        QVERIFY(std::ranges::adjacent_find(rewards, std::greater_equal(), &Reward::points) == rewards.end());
        QVERIFY(rewards.back().points < std::ssize(allFacts()));
        QCOMPARE(std::ranges::count(rewards, Reward::Kind::Carriage, &Reward::kind), 12);
    }
};

NUMBERYARD_SUITE(MasteryTest)
#include "mastery_test.moc"
