#include "games/race/rules/auto_pace.h"
#include "games/race/rules/sample_races.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::race;
using namespace numberyard::test;

class PaceTest : public Suite {
    Q_OBJECT

    static void compareRow(double Pace::* figure, const QList<double>& expected) {
        QList<double> row;
        for (int pace = 0; pace < 7; ++pace)
            row << Pace::named(static_cast<PaceName>(pace)).*figure;
        QCOMPARE(row, expected);
    }

    static State finished(const Tally& tally, bool won, Style style = Style::Endurance) {
        State state = newRace({.course = {.style = style}}).state();
        state.phase = Phase::Finished;
        state.lanes[0].tally = tally;
        state.lanes[0].finishedAt = 5000;
        state.rivals[0].finishedAt = won ? 0 : 4000;
        return state;
    }

    static AutoPace after(AutoPace pace, const State& state) {
        pace.learnFrom(state, state.lanes[0]);
        return pace;
    }

private slots:
    void theTable() {
        compareRow(&Pace::secondsPerQuestion, {20, 15, 12, 8, 5, 3, 2});
        compareRow(&Pace::typicalAnswer, {8, 6, 4.5, 3.5, 2.5, 1.6, 1.1});
        compareRow(&Pace::rivalMultiplier, {.068, .09, .12, .15, .20, .31, .44});
        compareRow(&Pace::steamGained, {15, 12, 10, 8, 8, 6, 5});
        compareRow(&Pace::steamLost, {3, 4, 5, 6, 8, 10, 12});
        compareRow(&Pace::lowDecay, {.3, .4, .6, .8, 1, 1.2, 1.5});
        compareRow(&Pace::middleDecay, {.4, .5, .7, 1, 1.2, 1.5, 2});
        compareRow(&Pace::highDecay, {.5, .6, .9, 1.2, 1.5, 1.8, 2.5});
        compareRow(&Pace::starvedAfter, {10, 8, 6, 5, 5, 4, 3});
        compareRow(&Pace::starvationDivisor, {2, 2, 1.8, 1.5, 1.5, 1.2, 1});
        compareRow(&Pace::mostExtraDecay, {2, 2.5, 3, 3.5, 4, 5, 6});
        compareRow(&Pace::warningAfter, {8, 6, 5, 4, 4, 3, 2});
    }

    void autoIsTheDefaultAndStartsRelaxed() {
        QCOMPARE(Settings{}.pace, PaceName::Auto);
        QCOMPARE(AutoPace{}.pace(), Pace::named(PaceName::Relaxed));
    }

    void paceIsContinuousAndGoesBeyondTheTable() {
        Pace before = Pace::forTypicalAnswer(0.6);
        for (int hundredths = 61; hundredths < 3000; ++hundredths) {
            const Pace pace = Pace::forTypicalAnswer(hundredths / 100.0);
            QVERIFY(pace.rivalMultiplier < before.rivalMultiplier &&
                    pace.rivalMultiplier > 0.97 * before.rivalMultiplier);
            QVERIFY(pace.secondsPerQuestion > before.secondsPerQuestion);
            QVERIFY(pace.secondsPerQuestion < 1.03 * before.secondsPerQuestion);
            before = pace;
        }
        QCOMPARE(Pace::forTypicalAnswer(16).secondsPerQuestion, 40);
        QCOMPARE(Pace::forTypicalAnswer(16).rivalMultiplier, 0.034);
    }

    void autoFollowsTheMedian() {
        Tally tally = tallyOf("RRRRRR", 2500);
        tally.add({{}, Outcome::Right, "0", 60000});
        QCOMPARE(after({}, finished(tally, true)).typicalAnswer, 2.5);
        QCOMPARE(after({}, finished(tally, true, Style::Sprint)).typicalAnswer, 2.5);
    }

    void autoEasesAfterLossesAndRecoversAfterWins() {
        const State loss = finished(tallyOf("RRRR", 4500), false);
        const AutoPace once = after({}, loss);
        const AutoPace twice = after(once, loss);
        QVERIFY(once.pace().rivalMultiplier < 0.12);
        QVERIFY(twice.pace().rivalMultiplier < once.pace().rivalMultiplier);
        QVERIFY(after(twice, finished(tallyOf("RRRR", 4500), true)).ease < twice.ease);
    }

    void oneQuickRaceSpeedsAutoUpOnlySoFar() {
        QCOMPARE(after({}, finished(tallyOf("RRRR", 700), true)).typicalAnswer, 0.45 * 4.5);
    }

    void autoLearnsFromARaceThatWasGivenUp() {
        State state = finished(tallyOf("RRRR", 9000), false);
        state.phase = Phase::Racing;
        QCOMPARE(after({}, state), (AutoPace{9, 0}));
    }

    void onAutoThreeTimeOutsRunningSlowTheRaceAtOnce() {
        for (const bool automatic : {true, false}) {
            const SharedPicker picker = difficultyPicker(itemsOf(setOf(TopicId::BondsOfTen)));
            Race race({}, {{"", Pace::forTypicalAnswer(1), picker, {}, true, automatic}}, Random(1));
            for (const double typical : {1, 1, 2, 2, 2, 4}) {
                while (countOf(race.step(), Event::Kind::Answered) == 0)
                    QCOMPARE(race.state().phase == Phase::Finished, false);
                QCOMPARE(race.lane(0).pace.typicalAnswer, automatic ? typical : 1);
                race.apply(GoOn{});
            }
        }
    }

    void autoIgnoresGuessingAndPractice() {
        Tally guessed = tallyOf("RRRR", 200);
        for (int guess = 0; guess < 16; ++guess)
            guessed.add({{}, Outcome::Guess, "0", 200});
        QCOMPARE(after({}, finished(guessed, true)).typicalAnswer, 4.5);

        State practice = finished(tallyOf("RRRR", 1000), false);
        practice.course.practice = true;
        QCOMPARE(after({}, practice), AutoPace{});
    }
};

NUMBERYARD_SUITE(PaceTest)
#include "pace_test.moc"
