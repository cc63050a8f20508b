#include "games/race/rules/fact_choice.h"
#include "games/race/rules/quiz.h"
#include "games/race/rules/sample_races.h"
#include "games/race/rules/team.h"
#include "learning/topics.h"
#include "support/suite.h"

#include <numeric>
#include <set>

using namespace numberyard;
using namespace numberyard::race;
using namespace numberyard::test;

class BoardRulesTest : public Suite {
    Q_OBJECT

private slots:
    void aMixHoldsItsSetsAndTablesEachFactOnce() {
        Settings settings{.tables = {2, 7}};
        chooseTopics(settings, {TopicId::Divisions, TopicId::Halves});
        QCOMPARE(factsKey(settings), "mixed.halves.divisions.2.7");
        const std::vector<Question> facts = itemsOf(settings);
        std::set<std::string> ids;
        for (const Question& fact : facts) {
            QVERIFY(fact.numbers()[1] == 2 || fact.numbers()[1] == 7);
            ids.insert(fact.id());
        }
        QCOMPARE(ids.size(), 24U);
        QCOMPARE(facts.size(), 24U);
        QVERIFY(tilesFor(facts) == 0 && tilesFor(itemsOf(FactSet::Mixed)) == 10);
        QCOMPARE(keptTo(settings, {TopicId::Doubles, TopicId::Halves}).set, setOf(TopicId::Halves));
        QCOMPARE(keptTo(settings, {TopicId::Doubles}).set, setOf(TopicId::Doubles));
    }

    void noRightAnswerIsWastedAndNoRunnerGoesBack() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random(seed);
            const int lanes = 2 + static_cast<int>(seed % 3);
            Race race = startedRace({.questionClock = false, .lanes = lanes, .seed = seed});
            std::vector<double> before(lanes);
            while (race.state().phase != Phase::Finished) {
                const int lane = std::min(random.between(0, lanes - 1), random.between(0, lanes - 1));
                if (race.lane(lane).phase == LanePhase::Asking)
                    give(race, random.chance(0.8), lane);
                race.apply(GoOn{lane});
                run(race, 400);
                const std::vector<double> progress = teamProgress(race.state());
                NUMBERYARD_NEAR(std::accumulate(progress.begin(), progress.end(), 0.0),
                                teamForm(race.state()).right, 1e-6);
                QVERIFY(std::ranges::equal(before, progress, std::less_equal()));
                before = progress;
            }
            QCOMPARE(before, std::vector<double>(lanes, Course::enduranceGoal));
        }
    }

    void inTurnsOneLaneAtATimeIsAsked() {
        Race race = startedRace(
            {.course = {.style = Style::Sprint, .drive = Drive::Answers, .goal = 4, .turns = true},
             .lanes = 3});
        for (int turn = 0; turn < 12; ++turn) {
            QCOMPARE(std::ranges::count(race.state().lanes, LanePhase::Asking, &Lane::phase), 1);
            QCOMPARE(race.lane(turn % 3).phase, LanePhase::Asking);
            run(race, 1200);
            give(race, turn != 4, turn % 3);
            race.apply(GoOn{turn % 3});
            run(race, turn == 4 ? 1600 : 400);
        }
        QCOMPARE(race.state().phase, Phase::Finished);
    }

    void theWholeClassSeesEveryFactAndNoneTwiceRunning() {
        Quiz quiz = Quiz::start({.set = setOf(TopicId::BondsOfTen)}, Random(1));
        std::set<int> seen;
        for (int question = 1; question <= 60; ++question) {
            const Question asked = quiz.question;
            seen.insert(asked.numbers()[0]);
            QCOMPARE(std::ssize(seen), std::min(question, 10));
            quiz.advance();
            QVERIFY(quiz.revealed && quiz.question == asked);
            quiz.advance();
            QVERIFY(!quiz.revealed && quiz.question != asked && quiz.isSound());
        }
        quiz.settings.set = setOf(TopicId::Doubles);
        QVERIFY(!quiz.isSound());
    }
};

NUMBERYARD_SUITE(BoardRulesTest)
#include "board_rules_test.moc"
