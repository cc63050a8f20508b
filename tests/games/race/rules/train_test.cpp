#include "games/race/rules/sample_races.h"
#include "games/race/rules/scenery.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::race;
using namespace numberyard::test;

class TrainTest : public Suite {
    Q_OBJECT

    static Race sprint() { return startedRace({.course = {.style = Style::Sprint}, .questionClock = false}); }

private slots:
    void itLastsAMinuteWithNoRivals() {
        Race race = sprint();
        give(race, false);
        race.apply(GoOn{});
        QCOMPARE(countOf(run(race, 59980), Event::Kind::Finished), 0);
        QCOMPARE(countOf(race.step(), Event::Kind::Finished), 1);
        QCOMPARE(race.day(), 1);
        QCOMPARE(race.state().rivals[0].progress, 0);
    }

    void itMovesEvery200MsAndDecaysOnceASecond() {
        Race race = sprint();
        const Train& train = race.state().train;
        run(race, 180);
        QCOMPARE(train.distance, 0);
        race.step();
        QCOMPARE(train.distance, 30 * 0.4);
        run(race, 780);
        QCOMPARE(train.momentum, 30);
        race.step();
        QCOMPARE(train.momentum, 29);
        QCOMPARE(train.distance, 60);
    }

    void answersStokeItWithinItsLimits() {
        Race race = sprint();
        give(race, true);
        QCOMPARE(race.state().train.momentum, 38);
        run(race, 300);
        give(race, false);
        QCOMPARE(race.state().train.momentum, 30);

        Train train;
        train.momentum = 95;
        train.stoke(Pace::named(PaceName::Normal));
        QCOMPARE(train.momentum, 100);
        train.momentum = 3;
        train.miss(Pace::named(PaceName::Normal).steamLost);
        QCOMPARE(train.momentum, 0);
    }

    void decayAndStarvation() {
        const Pace normal = Pace::named(PaceName::Normal);
        QCOMPARE(steamDecay(normal, 50, 5), 1);
        QCOMPARE(steamDecay(normal, 50.1, 0), 1.2);
        QCOMPARE(steamDecay(normal, 75, 0), 1.2);
        QCOMPARE(steamDecay(normal, 75.1, 0), 1.5);
        QCOMPARE(steamDecay(normal, 20, 5.4), 1 + (5.4 / 1.5));
        QCOMPARE(steamDecay(normal, 20, 30), 1 + 4);
    }

    void theLowSteamWarning() {
        Race race = sprint();
        const auto warned = [&race] { return race.state().train.lowOnSteam(race.lane(0).pace); };
        run(race, 4000);
        QVERIFY(!warned());
        run(race, 200);
        QVERIFY(warned());
        give(race, true);
        QVERIFY(!warned());
    }

    void aRouteHasSixStationsAndPassengersAreNeverLost() {
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            Train train{.random = Random(seed)};
            int aboard = train.aboard;
            Events events;
            while (train.distance < 9000) {
                train.momentum = 100;
                train.advance(Pace::named(PaceName::Normal), events);
                QCOMPARE(train.route(), static_cast<int>(train.distance / 3000));
                QVERIFY(train.aboard >= 1 && train.aboard <= Train::seats);
            }
            QCOMPARE(countOf(events, Event::Kind::Station), 18);
            QCOMPARE(countOf(events, Event::Kind::RouteEnded), 3);
            for (const Event& event : events) {
                QVERIFY(event.kind != Event::Kind::Station ||
                        (event.value > 0 && event.extra > 0 && event.extra <= aboard));
                aboard += event.value - event.extra;
            }
            QCOMPARE(train.aboard, aboard);
        }
    }

    void theGauge() {
        QCOMPARE(gaugeAt(0).psi, 0);
        QCOMPARE(gaugeAt(33).psi, 50);
        QCOMPARE(gaugeAt(100).psi, 150);
        QCOMPARE(gaugeAt(0).needleDegrees, -90);
        QCOMPARE(gaugeAt(100).needleDegrees, 90);
        QCOMPARE(gaugeAt(40).colour, 0xff6b6bU);
        QCOMPARE(gaugeAt(40.1).colour, 0xfeca57U);
        QCOMPARE(gaugeAt(70).colour, 0xfeca57U);
        QCOMPARE(gaugeAt(70.1).colour, 0x4ecdc4U);
    }

    void theSkyHoldsEachPeriodAndFadesAcrossItsEnd() {
        const std::vector<std::pair<double, SkyColours>> periods{
            {0.17, {0xffb347, 0xffcc5c, 0x87ceeb, 0x98d8e8}},
            {0.33, {0x87ceeb, 0x98d8e8, 0xb6e2ff, 0xcce7ff}},
            {0.67, {0x87ceeb, 0xa8d8ea, 0xc7e2f7, 0xe3f2fd}},
            {0.83, {0xffecd2, 0xfcb69f, 0xff8a65, 0xff7043}},
            {0.92, {0xff8a65, 0xff7043, 0x8e44ad, 0x5b2c87}},
            {1, {0x2c3e50, 0x34495e, 0x1a252f, 0x0f1419}}};
        const auto red = [](const SkyColours& sky) { return static_cast<double>(sky[1] >> 16); };
        for (size_t i = 0; i + 1 < periods.size(); ++i) {
            const auto& [until, colours] = periods[i];
            QCOMPARE(skyAt(until - 0.026), colours);
            QCOMPARE(skyAt(until + 0.026), periods[i + 1].second);
            NUMBERYARD_NEAR(red(skyAt(until)), (red(colours) + red(periods[i + 1].second)) / 2, 1);
        }
        QCOMPARE(skyAt(0), periods.front().second);
        QCOMPARE(skyAt(1), periods.back().second);
    }
};

NUMBERYARD_SUITE(TrainTest)
#include "train_test.moc"
