#include "core/random.h"
#include "games/race/rules/crew.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::race;
using namespace numberyard::test;

class CrewTest : public Suite {
    Q_OBJECT

    static void pass(Crew& crew, Millis time) {
        for (Millis passed = 0; passed < time; passed += stepMs)
            crew.step();
    }

    static Crew crewOf(int pupils, int teams) {
        Crew crew;
        crew.setTeams(teams);
        for (int pupil = 0; pupil < pupils; ++pupil)
            crew.arrive(std::to_string(pupil), 10);
        crew.start();
        return crew;
    }

    static void giveEach(Crew& crew, const std::vector<int>& rightsByTeam) {
        for (const Crew::Hand& hand : std::vector(crew.hands()))
            crew.count(hand.pupil, crew.run(), "s", rightsByTeam.at(hand.team));
    }

private slots:
    void teamsAreEvenInSizeAndStrength() {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Random random(seed);
            const int teams = random.between(Crew::fewestTeams, Crew::mostTeams);
            Crew crew;
            crew.setTeams(teams);
            for (int pupil = random.between(24, 34); pupil > 0; --pupil)
                crew.arrive(std::to_string(pupil), random.between(4, 35));
            std::vector<double> sizes(teams);
            std::vector<double> means(teams);
            for (const Crew::Hand& hand : crew.hands())
                ++sizes[hand.team];
            for (const Crew::Hand& hand : crew.hands())
                means[hand.team] += hand.strength / sizes[hand.team];
            QVERIFY(std::ranges::max(sizes) - std::ranges::min(sizes) <= 1);
            // A twentieth of the range of the children themselves.
            NUMBERYARD_NEAR(std::ranges::max(means), std::ranges::min(means), 31.0 / 20);
        }
    }

    void aCountThatIsRepeatedLateOrOfAnotherRunChangesNothing() {
        Crew crew = crewOf(2, 1);
        QVERIFY(crew.count("0", 1, "a", 5));
        QVERIFY(!crew.count("0", 1, "a", 5) && !crew.count("0", 1, "a", 4) && !crew.count("0", 2, "a", 9));
        QVERIFY(!crew.count("stranger", 1, "a", 9));
        // On another tablet they begin again at 0.
        QVERIFY(crew.count("0", 1, "b", 2));
        pass(crew, Crew::countdownTime + Crew::runTime);
        QCOMPARE(crew.phase(), Crew::Phase::Finished);
        QVERIFY(crew.count("1", 1, "a", 1));
        QCOMPARE(crew.right(), 8);
        crew.gather();
        crew.start();
        QVERIFY(!crew.count("1", 1, "a", 3));
        QCOMPARE(crew.right(), 0);
    }

    void aSmallerTeamAndALatecomersAreAtNoLoss() {
        Crew crew = crewOf(5, 2);
        pass(crew, Crew::countdownTime + (Crew::runTime / 2));
        crew.arrive("late", 10);
        QCOMPARE(std::ranges::count(crew.hands(), crew.hands().back().team, &Crew::Hand::team), 3);
        pass(crew, Crew::runTime / 2);
        for (const Crew::Hand& hand : std::vector(crew.hands()))
            crew.count(hand.pupil, 1, "s", hand.pupil == "late" ? 10 : 20);
        QCOMPARE(crew.winners(), (std::vector{0, 1}));
    }

    void aLatecomerFillsTheGapThatSomeoneHasLeft() {
        for (const char* gone : {"0", "1"}) {
            Crew crew = crewOf(2, 2);
            crew.leave(gone);
            crew.arrive("late", 10);
            QCOMPARE(crew.hands().back().team,
                     std::ranges::find(crew.hands(), gone, &Crew::Hand::pupil)->team);
        }
    }

    void whoeverDropsOutKeepsTheirPlaceUntilTheNextRun() {
        Crew crew = crewOf(4, 2);
        const int team = crew.hands()[1].team;
        crew.leave("1");
        crew.setTeams(4);
        crew.arrive("1", 30);
        QVERIFY(crew.hands()[1].present && crew.hands()[1].team == team && crew.teams() == 2);
        crew.leave("1");
        crew.gather();
        QCOMPARE(crew.hands().size(), 3U);
    }

    void noTeamIsShownLastAmongThree() {
        Crew crew = crewOf(9, 3);
        pass(crew, Crew::countdownTime + Crew::runTime);
        giveEach(crew, {30, 2, 20});
        const std::vector<double> places = crew.places();
        QCOMPARE(places[0], 1);
        QCOMPARE(places[1], places[2]);
        QVERIFY(places[2] < 1);
        QCOMPARE(crew.winners(), std::vector{0});
    }
};

NUMBERYARD_SUITE(CrewTest)
#include "crew_test.moc"
