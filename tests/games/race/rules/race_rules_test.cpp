#include "games/race/rules/results.h"
#include "games/race/rules/sample_races.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::race;
using namespace numberyard::test;

class RaceRulesTest : public Suite {
    Q_OBJECT

    static double swiftProgress(const Race& race) { return race.state().rivals[0].progress; }
    static Outcome lastOutcome(const Race& race) { return race.lane(0).tally.answers.back().outcome; }

    static Outcome missAfter(std::string_view history, Millis thinking) {
        Race race = startedRace({.questionClock = false});
        for (const char mark : history)
            play(race, mark == 'R', 3000);
        play(race, false, thinking);
        return lastOutcome(race);
    }

private slots:
    void theCountdownTakesASecondACount() {
        Race race = newRace();
        for (const int count : {3, 2, 1, 0}) {
            QVERIFY(give(race, true).empty());
            QCOMPARE(race.step(), (Events{{Event::Kind::Count, 0, count}}));
            QVERIFY(run(race, 960).empty());
            QCOMPARE(countOf(race.step(), Event::Kind::Asked), count == 0 ? 1 : 0);
        }
        QCOMPARE(swiftProgress(race), 0);
    }

    void aRightAnswerAddsProgressAndStreak() {
        Race race = startedRace();
        play(race, true, 1000);
        give(race, true);
        QCOMPARE(race.lane(0).tally.right, 2);
        QCOMPARE(race.lane(0).tally.streak, 2);
        QCOMPARE(countOf(run(race, 280), Event::Kind::Asked), 0);
        QCOMPARE(countOf(race.step(), Event::Kind::Asked), 1);
    }

    void aMissCostsTheStreakAndTheRivalsWait() {
        Race race = startedRace();
        play(race, true, 1000);
        run(race, 2000);
        give(race, false);
        race.apply(GoOn{});
        const double rival = swiftProgress(race);
        QCOMPARE(race.lane(0).tally.streak, 0);
        QCOMPARE(race.lane(0).tally.right, 1);
        QCOMPARE(countOf(run(race, 1480), Event::Kind::Asked), 0);
        QCOMPARE(countOf(race.step(), Event::Kind::Asked), 1);
        QCOMPARE(swiftProgress(race), rival);
    }

    void aCorrectionStaysUntilThePupilGoesOn() {
        for (const Style style : {Style::Endurance, Style::Sprint}) {
            Race race = startedRace({.course = {.style = style}});
            race.apply(GoOn{});
            run(race, 2000);
            give(race, false);
            run(race, 1500);
            const State waiting = race.state();
            QVERIFY(run(race, 100000).empty());
            QVERIFY(race.state() == waiting && race.lane(0).isWaitingToGoOn());
            race.apply(GoOn{});
            QCOMPARE(countOf(race.step(), Event::Kind::Asked), 1);
        }
    }

    void timeRunsOutUnlessTheClockIsOff() {
        Race timed = startedRace();
        QCOMPARE(countOf(run(timed, 4980), Event::Kind::Answered), 0);
        QCOMPARE(countOf(timed.step(), Event::Kind::Answered), 1);
        QCOMPARE(lastOutcome(timed), Outcome::TimeUp);
        QCOMPARE(timed.lane(0).phaseLength, 1500);

        Race untimed = startedRace({.questionClock = false});
        QCOMPARE(countOf(run(untimed, 50000), Event::Kind::Answered), 0);
    }

    void theTimerChangesColour() {
        QCOMPARE(urgencyOf(0.6), Urgency::Green);
        QCOMPARE(urgencyOf(0.599), Urgency::Orange);
        QCOMPARE(urgencyOf(0.3), Urgency::Orange);
        QCOMPARE(urgencyOf(0.299), Urgency::Red);
    }

    // The typical time is 2.5 s, and a quarter of it 625 ms.
    void whatCountsAsAGuess() {
        QCOMPARE(missAfter("", 620), Outcome::Guess);
        QCOMPARE(missAfter("", 640), Outcome::Wrong);
        QCOMPARE(missAfter("RRRWWWWW", 2500), Outcome::Guess);
        QCOMPARE(missAfter("RRRWWWWW", 2520), Outcome::Wrong);
        QCOMPARE(missAfter("RRRRWWWW", 2000), Outcome::Wrong);
        QCOMPARE(missAfter("WWWWWRRRR", 2000), Outcome::Wrong);
    }

    void aGuessCostsTheTypicalTimeWhileTheRivalsRun() {
        Race race = startedRace();
        give(race, false);
        QCOMPARE(race.lane(0).phaseLength, 2500);
        run(race, 1000);
        QVERIFY(swiftProgress(race) > 0);

        Race expert = startedRace({.pace = PaceName::Expert});
        give(expert, false);
        QCOMPARE(expert.lane(0).phaseLength, 1500);
    }

    void aDoubleTapDoesNotAnswerTheNextQuestion() {
        Race race = startedRace();
        const Give again{0, race.lane(0).question.answer()};
        play(race, true, 1000);
        run(race, 240);
        QVERIFY(race.apply(again).empty());
        race.step();
        QCOMPARE(countOf(race.apply(again), Event::Kind::Answered), 1);
    }

    void actionsOutOfTurnChangeNothing() {
        Race race = startedRace();
        give(race, false);
        const State before = race.state();
        for (const Action& action : {Action(Give{0, "3"}), Action(Give{1, "3"}), Action(Give{-1, "3"}),
                                     Action(Stop{}), Action(GoOn{1}), Action(GoOn{-1})})
            QVERIFY(race.apply(action).empty());
        QVERIFY(race.state() == before);
    }

    void enduranceEndsAtTwentyAndThePupilAlwaysFinishes() {
        Race race = startedRace({.questionClock = false});
        run(race, 400000);
        QCOMPARE(race.state().rivals[1].progress, 20);
        for (int answer = 0; answer < 20; ++answer) {
            QCOMPARE(race.state().phase, Phase::Racing);
            play(race, true, 1000);
        }
        QCOMPARE(race.state().phase, Phase::Finished);
        QCOMPARE(resultsOf(race.state(), race.lane(0)).medal, Medal::Bronze);
    }

    void placesOnTheTrack() {
        QCOMPARE(trackPlace(0, 20), 0.02);
        QCOMPARE(trackPlace(10, 20), 0.5);
        QCOMPARE(trackPlace(20, 20), 0.98);
        QCOMPARE(trackPlace(25, 20), 0.98);
    }

    void medalsByPlaceWithATieToThePupil() {
        const auto medal = [](Millis swift, Millis bot) {
            State state = newRace().state();
            state.lanes[0].finishedAt = 1000;
            state.rivals[0].finishedAt = swift;
            state.rivals[1].finishedAt = bot;
            return resultsOf(state, state.lanes[0]).medal;
        };
        QCOMPARE(medal(0, 0), Medal::Gold);
        QCOMPARE(medal(1000, 0), Medal::Gold);
        QCOMPARE(medal(800, 1000), Medal::Silver);
        QCOMPARE(medal(600, 800), Medal::Bronze);
    }

    void medalsByDistanceAndByAnswers() {
        for (const auto& [medal, distance, right] :
             {std::tuple{Medal::Gold, 6000, 100}, {Medal::Silver, 3000, 50}, {Medal::Bronze, 500, 25}}) {
            const auto below = static_cast<Medal>(static_cast<int>(medal) - 1);
            QCOMPARE(medalForDistance(distance), medal);
            QCOMPARE(medalForDistance(distance - 0.1), below);
            QCOMPARE(medalForRightAnswers(right), medal);
            QCOMPARE(medalForRightAnswers(right - 1), below);
        }
    }

    void scoreAndSpeedRating() {
        QCOMPARE(tallyOf("RRRWR", 2500).score(), 400 + 150 + 275);
        QCOMPARE(tallyOf("R", 45000).score(), 150);
        QCOMPARE(tallyOf("WW", 1000).score(), 0);
        QCOMPARE(speedRating(20, 60000), 67);
        QCOMPARE(speedRating(20, 30000), 100);
        QCOMPARE(speedRating(0, 0), 0);
    }

    void theMostMissedFactsAreOfferedForPractice() {
        State state = newRace().state();
        const auto facts = itemsOf(setOf(TopicId::BondsOfTen));
        for (const size_t missed : {1U, 2U, 3U, 4U, 5U, 5U})
            state.lanes[0].tally.add({facts[missed], Outcome::Wrong});
        state.lanes[0].tally.add({facts[9], Outcome::Right});
        const Results results = resultsOf(state, state.lanes[0]);
        QCOMPARE(results.toPractise, (std::vector{facts[5], facts[1], facts[2], facts[3]}));
        QCOMPARE(results.accuracyPercent, 14);
    }

    void survivalHasLapsOfFiftyAndNoFinishLine() {
        Race race = startedRace({.course = {.style = Style::Survival}});
        std::vector<int> lapsAt;
        for (int answer = 1; answer <= 110; ++answer) {
            if (countOf(play(race, true, 1000), Event::Kind::LaneLap) == 1)
                lapsAt.push_back(answer);
        }
        QCOMPARE(lapsAt, (std::vector{50, 100}));
        QCOMPARE(race.state().phase, Phase::Racing);
        QCOMPARE(countOf(race.apply(Stop{}), Event::Kind::Finished), 1);
        QCOMPARE(resultsOf(race.state(), race.lane(0)).medal, Medal::Gold);
    }

    void survivalEndsWhenARivalIsALapAhead() {
        Race race = startedRace({.course = {.style = Style::Survival}, .questionClock = false});
        play(race, true, 1000);
        const Events events = run(race, 3000000);
        QCOMPARE(countOf(events, Event::Kind::Finished), 1);
        QCOMPARE(countOf(events, Event::Kind::RivalLap), 1);
        NUMBERYARD_NEAR(swiftProgress(race), 51.1, 0.1);
    }

    void withNoClocksTheWorldMovesOnAnswers() {
        Race race = startedRace({.course = {.drive = Drive::Answers}});
        QVERIFY(run(race, 100000).empty());
        QCOMPARE(swiftProgress(race), 0);
        give(race, true);
        NUMBERYARD_NEAR(swiftProgress(race), 0.6, 0.15);

        Race sprint = startedRace({.course = {.style = Style::Sprint, .drive = Drive::Answers}});
        while (sprint.state().phase == Phase::Racing)
            play(sprint, sprint.lane(0).tally.count() % 5 != 4, 10000);
        QCOMPARE(sprint.lane(0).tally.count(), 20);
        QVERIFY(sprint.state().train.distance > 3000);
    }

    void lanesHaveTheirOwnQuestionsAndShareTheTrain() {
        Race race = startedRace({.course = {.style = Style::Sprint}, .lanes = 3});
        give(race, true, 0);
        give(race, true, 2);
        QCOMPARE(race.state().train.momentum, 30 + 8 + 8);
        QCOMPARE(race.lane(1).phase, LanePhase::Asking);
        QCOMPARE(race.lane(1).tally.count(), 0);
        QVERIFY(race.lane(0).random != race.lane(2).random);
    }
};

NUMBERYARD_SUITE(RaceRulesTest)
#include "race_rules_test.moc"
