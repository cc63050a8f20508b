#include "core/names.h"
#include "games/race/rules/results.h"
#include "games/race/rules/sample_races.h"
#include "games/race/rules/trips.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::race;
using namespace numberyard::test;

class TripsTest : public Suite {
    Q_OBJECT

    using Kind = Trip::Kind;

    static Race begun(const Trip& trip, const Journey& journey = {}, const Mastery& mastery = {},
                      int seed = 1) {
        const auto shares = Guide(journey, mastery, [](TopicId) { return true; }).topicsOf(trip);
        const Entrant entrant{.pupil = "",
                              .pace = Pace::named(PaceName::Normal),
                              .picker = pickerFor(trip.kind, shares, true),
                              .pairs = {},
                              .questionClock = hasQuestionClock(trip),
                              .mastery = mastery};
        Race race(courseFor(trip, Drive::Ticks), {entrant}, Random(seed));
        while (race.state().phase == Phase::Countdown)
            race.step();
        return race;
    }

    // Its first answers are wrong, and the rest are right.
    static State finished(Race race, int misses = 0, Millis thinking = 700) {
        while (race.state().phase == Phase::Racing)
            play(race, race.lane(0).tally.count() >= misses, thinking);
        return race.state();
    }

    static Journey noted(const State& state) {
        Journey journey;
        noteTrip(journey, state, 9);
        return journey;
    }

    static std::ptrdiff_t askedOf(const State& state, TopicId topic) {
        return std::ranges::count(state.lanes[0].tally.answers, topic,
                                  [](const Answer& each) { return each.fact.topic(); });
    }

private slots:
    void aFiveYearOldsFirstQuestionHasCountersAndNoClock() {
        for (int seed = 0; seed < 20; ++seed) {
            Race race = begun({Kind::Placement, allStations().front()}, {}, {}, seed);
            const Question& question = race.lane(0).question;
            QCOMPARE(question.parts().shown.kind, Figure::Kind::Dots);
            QCOMPARE(question.input(), AnswerInput::Tiles);
            QVERIFY(run(race, 120000).empty());
        }
        Race race = begun({Kind::Race, allStations().front()});
        QCOMPARE(countOf(run(race, 60000), Event::Kind::Answered), 0);
    }

    void placementCorrectsNothingAndEndsEarlyForABeginner() {
        Race race = begun({Kind::Placement, allStations().front()});
        while (race.state().phase == Phase::Racing) {
            QVERIFY(levelOf(race.lane(0).question.topic()) <= 2);
            race.apply(Give{0, ""});
            QVERIFY(race.lane(0).phase != LanePhase::Correcting);
            run(race, 600);
        }
        QVERIFY(race.lane(0).tally.count() < 12);
        const Journey journey = noted(race.state());
        QVERIFY(journey.placed && journey.passed.empty());
    }

    void placementTakesAChildWhoKnowsAllToTheEnd() {
        const State state = finished(begun({Kind::Placement, allStations().front()}));
        QVERIFY(state.lanes[0].tally.count() <= 20);
        const Placement placement = placementFrom(state.lanes[0].tally);
        for (const Strand line : mainLines)
            QVERIFY(placement.frontierOf(line) >= std::ssize(stationsOf(line)) - 2);
        QCOMPARE(noted(state).passed.size(), mainLines.size());
    }

    void everyStationsLearnIsShortUntimedAndExplained() {
        for (const TopicId station : allStations()) {
            Race race = begun({Kind::Learn, station});
            QVERIFY(!race.lane(0).questionClock);
            run(race, 700);
            give(race, true);
            QVERIFY(race.lane(0).phase == LanePhase::Correcting && race.lane(0).attempt().helped);
            race.apply(GoOn{});
            run(race, 400);
            const State state = finished(race);
            const std::vector<Answer>& answers = state.lanes[0].tally.answers;
            QVERIFY(answers.size() == 3 || answers.size() == 4);
            for (std::size_t kind = 0; !topicOf(station).facts && kind < itemsOf(station).size(); ++kind)
                QCOMPARE(answers[kind].fact.item(), itemsOf(station)[kind].item());
            QVERIFY(noted(state).hasLearnt(station) && !noted(state).hasWon(station));
        }
    }

    void everyStationsProofAllowsOneMiss() {
        for (const TopicId station : allStations()) {
            for (const int misses : {1, 2}) {
                const State state = finished(begun({Kind::Prove, station}), misses);
                QVERIFY(misses == 1 ? state.course.goal >= 5 : state.course.goal == 2);
                QVERIFY(!state.lanes[0].questionClock);
                QCOMPARE(askedOf(state, station), state.course.goal);
                QCOMPARE(noted(state).hasWon(station), misses == 1);
            }
        }
    }

    void aFlawlessProofEndsAtFiveUnlessItIsOfFacts() {
        for (const TopicId station : allStations()) {
            const State state = finished(begun({Kind::Prove, station}));
            QCOMPARE(askedOf(state, station), topicOf(station).facts ? 10 : 5);
            QVERIFY(noted(state).hasWon(station));
        }
    }

    void aStationsRaceKeepsItsMedalAndIsShorterForLongWork() {
        const State state = finished(begun({Kind::Race, TopicId::BondsOfTen}));
        QCOMPARE(state.lanes[0].tally.right, 20);
        QCOMPARE(noted(state).medals.at(TopicId::BondsOfTen), static_cast<int>(Medal::Gold));
        QCOMPARE(goalFor(fromName<TopicId>("divide.long").value_or(TopicId{})), 4);
    }

    void aStationThatIsFarTooHardIsStillAskedInItsRace() {
        Mastery mastery;
        for (const Question& fact : std::span(factsOf(TopicId::Divisions)).first(30))
            mastery.notice({fact.attempt("", 0)});
        Race race = begun({Kind::Race, TopicId::Divisions}, {}, mastery);
        QCOMPARE(race.lane(0).question.topic(), TopicId::Divisions);
        while (race.lane(0).tally.count() < 20)
            play(race, race.lane(0).question.topic() != TopicId::Divisions, 1500);
        QVERIFY(askedOf(race.state(), TopicId::Divisions) >= 5);
        QVERIFY(race.lane(0).tally.right >= 5);
    }

    void aReviewThatIsDueIsMixedIntoAnOrdinaryRace() {
        Journey journey;
        journey.won = {TopicId::Doubles};
        Mastery mastery;
        for (const Question& fact : factsOf(TopicId::Doubles))
            mastery.notice({fact.attempt(fact.answer(), 2000), 1});
        const auto racesWithIt = [&](int day) {
            int races = 0;
            for (int seed = 0; seed < 10; ++seed) {
                const State state =
                    finished(begun({Kind::Race, TopicId::BondsOfTwenty}, journey, mastery.on(day), seed));
                races += askedOf(state, TopicId::Doubles) > 0 ? 1 : 0;
            }
            return races;
        };
        QVERIFY(racesWithIt(1) < 5);
        QCOMPARE(racesWithIt(5), 10);

        const State review = finished(begun({Kind::Review, TopicId::Doubles}, journey, mastery.on(9)));
        QVERIFY(askedOf(review, TopicId::Doubles) >= 5);
        QCOMPARE(noted(review).reviewDay, 9);
    }

    void aChallengeAsksItsLegAndIsWonByBeatingItsRival() {
        const Leg& leg = legsOf(Strand::Counting).front();
        const Trip trip{Kind::Challenge, leg.stations.back()};
        const State won = finished(begun(trip));
        for (const Answer& answer : won.lanes[0].tally.answers)
            QCOMPARE(legOf(answer.fact.topic()).stations, leg.stations);
        QVERIFY(askedOf(won, trip.topic) < 20 && noted(won).hasBeaten(leg));
        QVERIFY(!noted(finished(begun(trip), 0, 40000)).hasBeaten(leg));
    }
};

NUMBERYARD_SUITE(TripsTest)
#include "trips_test.moc"
