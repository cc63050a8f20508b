#include "games/race/rules/sample_races.h"
#include "games/race/rules/simulation.h"
#include "games/race/rules/typed_answer.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::race;
using namespace numberyard::test;

class QuestionsTest : public Suite {
    Q_OBJECT

    static std::vector<Answer> longRun(FactSet set, double accuracy, std::uint64_t seed) {
        const SharedPicker picker = difficultyPicker(itemsOf(set));
        Random random(seed);
        QuestionQueue queue;
        Tally tally;
        while (tally.count() < 2000) {
            const bool right = random.chance(accuracy);
            tally.add(
                {queue.next(*picker, {{}, {}, tally}, random), right ? Outcome::Right : Outcome::Wrong});
            if (!right)
                queue.bringBack(tally, random);
        }
        return tally.answers;
    }

    static std::ptrdiff_t gapAfter(const std::vector<Answer>& answers,
                                   std::vector<Answer>::const_iterator asked) {
        return std::ranges::find(asked + 1, answers.end(), asked->fact, &Answer::fact) - asked;
    }

private slots:
    void setsAndTheirTiles() {
        const auto five = itemsOf(setOf(TopicId::BondsOfFive));
        const auto ten = itemsOf(setOf(TopicId::BondsOfTen));
        QCOMPARE(five.front().id() + five.back().id(), "0+?=54+?=5");
        QCOMPARE(ten.front().id() + ten.back().id(), "0+?=109+?=10");
        QCOMPARE(possibleAnswers(five), (std::vector<Term>{"1", "2", "3", "4", "5"}));
        QCOMPARE(possibleAnswers(ten),
                 (std::vector<Term>{"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"}));
        QCOMPARE(itemsOf(FactSet::Mixed).size(), 15U);
    }

    void mixedGivesEachSumEvenOddsAndHardPairsMoreOften() {
        const SharedPicker picker = difficultyPicker(itemsOf(FactSet::Mixed));
        const PairBook pairs{{"7+?=10", {.difficulty = 5}}, {"9+?=10", {.difficulty = 1}}};
        Random random(1);
        std::map<std::string, int> counts;
        int fives = 0;
        for (int draw = 0; draw < 20000; ++draw) {
            const Question fact = QuestionQueue().next(*picker, {pairs, {}, {}}, random);
            ++counts[fact.id()];
            fives += fact.topic() == TopicId::BondsOfFive ? 1 : 0;
        }
        NUMBERYARD_NEAR(fives, 10000, 250);
        QVERIFY(counts["7+?=10"] > 1.4 * counts["8+?=10"]);
        QVERIFY(counts["8+?=10"] > 2 * counts["9+?=10"]);
    }

    void neverTwiceRunningAndMissesReturnWithinSix() {
        for (const FactSet set : {setOf(TopicId::BondsOfFive), setOf(TopicId::BondsOfTen), FactSet::Mixed}) {
            for (const double accuracy : {0.0, 0.3, 0.8}) {
                const auto answers = longRun(set, accuracy, 5);
                for (auto asked = answers.begin(); asked != answers.end() - 6; ++asked) {
                    QVERIFY(gapAfter(answers, asked) > 1);
                    QVERIFY(asked->right() ||
                            (gapAfter(answers, asked) >= 3 && gapAfter(answers, asked) <= 6));
                }
            }
        }
    }

    void redrawsAtMostTenTimes() {
        const std::vector<Question> all = itemsOf(setOf(TopicId::BondsOfFive));
        const SharedPicker picker = difficultyPicker(all);
        const PairBook stubborn{{all[0].item(), {.difficulty = 1e9}}};
        Tally tally;
        tally.add({all[0]});
        Random random;
        QVERIFY(QuestionQueue().next(*picker, {stubborn, {}, tally}, random) != all[0]);
        int refused = 0;
        const auto isFree = [&](const Question& question) {
            refused += question == all[0] ? 1 : 0;
            return question != all[0];
        };
        QVERIFY(picker->draw({stubborn, {}, tally}, random, isFree) == all[1]);
        // The draw, the redraws, and then the search through the list.
        QCOMPARE(refused, 1 + 10 + 1);
    }

    void aDrillAsksEachOfItsFactsEqually() {
        const auto all = itemsOf(setOf(TopicId::BondsOfTen));
        for (const std::ptrdiff_t count : {1, 2, 4}) {
            const std::vector<Question> facts(all.begin(), all.begin() + count);
            Race race({.goal = 2 * static_cast<int>(count), .practice = true},
                      {{"", Pace::named(PaceName::Normal), drillPicker(facts), {}}}, Random(1));
            run(race, 4000);
            while (race.state().phase == Phase::Racing)
                play(race, true, 1000);
            for (const Question& fact : facts)
                QCOMPARE(race.lane(0).tally.rightsOf(fact), 2);
        }
    }

    void difficultyMovesATenthOfTheWay() {
        const auto after = [](bool right, Millis time) {
            PairStats stats;
            stats.record(right, time, 5000);
            return stats.difficulty;
        };
        QCOMPARE(PairStats{}.difficulty, 3);
        QCOMPARE(after(true, 2500), 2.8);
        QCOMPARE(after(true, 2520), 3);
        QCOMPARE(after(false, 100), 3.2);
    }

    void theLimitFollowsDifficultyAndPace() {
        QCOMPARE(PairStats{}.limit(3), 3000);
        QCOMPARE(PairStats{.difficulty = 1}.limit(3), 2100);
        QCOMPARE(PairStats{.difficulty = 5}.limit(20), 26000);
    }

    void needingHelp() {
        QVERIFY((PairStats{100, 59}.needsHelp()));
        QVERIFY((!PairStats{100, 60}.needsHelp()));
        QVERIFY((!PairStats{1, 0}.needsHelp()));

        PairStats stats;
        stats.record(true, 1000, 5000);
        stats.record(false, 4000, 5000);
        QCOMPARE(stats, (PairStats{2, 1, 2500, stats.difficulty}));
    }

    void eachPairIsPraisedOnceWhenNewlyMastered() {
        Race race = startedRace({.course = {.style = Style::Survival}, .set = setOf(TopicId::BondsOfFive)});
        int notes = 0;
        for (int question = 0; question < 60; ++question)
            notes += countOf(play(race, true, 1000), Event::Kind::Mastered);
        QCOMPARE(notes, 5);
    }

    void praiseFollowsThePupilsOwnEstimate() {
        const Question fact = itemsOf(setOf(TopicId::BondsOfTen)).front();
        for (const auto& [before, needed] : {std::pair{"", 3}, {"RR", 1}, {"RRR", 0}, {"WW", 5}}) {
            Entrant entrant{"", Pace::named(PaceName::Preschool), masteryPicker({fact}), {}};
            for (const char mark : std::string_view(before))
                entrant.mastery.notice({fact.attempt(answerTo(fact, mark == 'R'), 2000)});
            Race race({}, {entrant}, Random(1));
            run(race, 4000);
            int praisedAt = 0;
            for (int count = 1; count <= 12; ++count)
                praisedAt += count * countOf(play(race, true, 9000), Event::Kind::Mastered);
            QCOMPARE(praisedAt, needed);
        }
    }

    void eachStrugglingPairGetsOneKindWord() {
        Race race = startedRace({.set = setOf(TopicId::BondsOfFive)});
        int notes = 0;
        for (int question = 0; question < 60; ++question)
            notes += countOf(play(race, false, 3000), Event::Kind::NeedsHelp);
        QCOMPARE(notes, 5);
    }

    void aOneWaitsForItsZero() {
        TypedAnswer typed;
        QVERIFY(!typed.type(1, 10, 10));
        for (int step = 0; step < 1000; ++step)
            QVERIFY(!typed.step(10));
        QCOMPARE(typed.type(0, 10, 10), 10);

        QVERIFY(!typed.type(1, 3, 10));
        QCOMPARE(typed.type(0, 3, 10), 10);
    }

    void aOneIsJudgedWhenItCanBe() {
        QCOMPARE(TypedAnswer().type(1, 3, 5), 1);
        QCOMPARE(TypedAnswer().type(7, 3, 10), 7);

        TypedAnswer typed;
        QVERIFY(!typed.type(1, 3, 10));
        for (Millis waited = stepMs; waited < TypedAnswer::patience; waited += stepMs)
            QVERIFY(!typed.step(3));
        QCOMPARE(typed.step(3), 1);

        QCOMPARE(typed.type(1, 1, 10), 1);
        QVERIFY2(!typed.type(0, 4, 10), "the 0 of a 10 must not answer the next question");
        QCOMPARE(typed.type(4, 4, 10), 4);
    }
};

NUMBERYARD_SUITE(QuestionsTest)
#include "questions_test.moc"
