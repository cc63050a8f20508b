#include "games/algebra/window/algebra_player.h"
#include "games/algebra/words/play_words.h"
#include "games/photon/window/photon_player.h"
#include "games/race/window/race_player.h"
#include "games/soroban/window/soroban_player.h"
#include "games/squad/window/squad_player.h"
#include "support/suite.h"
#include "window/switch_player.h"
#include "window/teacher_player.h"

using namespace numberyard;
using namespace numberyard::test;

namespace {

const Supports bySwitch{.noClocks = true, .calm = true, .oneSwitch = true};
// Longer than any clock of any game.
constexpr Millis longWait = 100000;

void openGame(SwitchPlayer& pupil, const QString& id) {
    pupil.choose("game-" + id);
    pupil.choose("closeHelp");
}

// A card that waits for the last moment of play to be seen.
bool reachesResults(AppFixture& app) {
    for (int waits = 0; waits < 15 && !app.shows("resultsMain"); ++waits)
        app.advance(1000);
    return app.shows("resultsMain");
}

} // namespace

// Each game is finished by the switch alone, with a long wait on the way that must cost nothing.
class SwitchTest : public Suite {
    Q_OBJECT

private slots:
    void nothingIsLitWithoutTheSupport() {
        AppFixture app;
        app.advance(3000);
        QVERIFY(SwitchPlayer(app).rings().isEmpty() && !app.item("scanner")->property("awake").toBool());
    }

    void itSleepsUnansweredAndAPressOnlyWakesIt() {
        AppFixture app({.supports = bySwitch});
        SwitchPlayer pupil(app);
        app.advance(600);
        const QList<QRectF> first = pupil.rings();
        QVERIFY(!first.isEmpty());
        app.advance(1300);
        QCOMPARE(pupil.rings(), first);
        app.advance(1000);
        QVERIFY(pupil.rings() != first);

        app.advance(40000);
        QVERIFY(pupil.rings().isEmpty() && !app.item("scanner")->property("awake").toBool());
        pupil.hitSwitch();
        app.advance(800);
        QCOMPARE(pupil.rings(), first);
    }

    void aBouncingOrHeldSwitchCountsOnceAndAGroupHasAWayOut() {
        AppFixture app({.supports = bySwitch});
        SwitchPlayer pupil(app);
        while (!pupil.lights(app.centre("game-squad")))
            app.advance(600);
        app.hands().key(Qt::Key_Return);
        for (int bounce = 0; bounce < 3; ++bounce) {
            app.advance(100);
            pupil.hitSwitch();
        }
        app.advance(600);
        app.hands().key(Qt::Key_Space, " ", true);
        QVERIFY(pupil.lights(app.centre("game-race")) && !pupil.lights(app.centre("game-squad")));

        for (int steps = 0; steps < 6 && !app.shows("scanBack"); ++steps)
            app.advance(1200);
        QVERIFY(app.shows("scanBack"));
        pupil.hitSwitch();
        QVERIFY(!pupil.rings().isEmpty() && !pupil.lights(app.centre("game-race")));
    }

    void aClickIsTheSwitchButATouchAndTheKeyboardStillWork() {
        AppFixture app({.input = Input::Mouse, .supports = bySwitch});
        app.hands().pressMouse(app.centre("settings"));
        app.hands().releaseMouse(app.centre("settings"));
        app.advance(600);
        QVERIFY(!app.shows("closeSettings"));
        SwitchPlayer(app).choose("settings");

        // The click that echoes the touch is no press of the switch.
        const QPointF about = app.centre("about");
        app.tapAt(about);
        app.hands().pressMouse(about);
        app.hands().releaseMouse(about);
        app.advance(1000);
        for (int tabs = 0; tabs < 5 && !app.item("closeAbout")->hasActiveFocus(); ++tabs)
            app.hands().key(Qt::Key_Tab);
        app.hands().key(Qt::Key_Space, " ");
        app.advance(500);
        QVERIFY(!app.shows("closeAbout") && app.shows("closeSettings"));
    }

    void itNeverSignsItsPupilOut() {
        AppFixture app;
        signInWith(app, {"oneSwitch"});
        const SwitchPlayer pupil(app);
        bool reachedRailway = false;
        for (int step = 0; step < 30; ++step, app.advance(600)) {
            QVERIFY(!pupil.lights(app.centre("handOver")));
            reachedRailway |= pupil.lights(app.centre("railway"));
        }
        QVERIFY(reachedRailway);
    }

    void finishesTheRace() {
        AppFixture app({.supports = bySwitch});
        SwitchPlayer pupil(app);
        RacePlayer race(app);
        openGame(pupil, "race");
        for (const char* key : {"style-sprint", "set-five", "start"})
            pupil.choose(key);
        race.awaitQuestion();
        app.advance(longWait);
        for (; race.playing(); race.awaitQuestion())
            pupil.choose(QStringLiteral("tile-%1").arg(race.rightAnswer()));
        QVERIFY(race.tally().right == 20 && race.tally().count() == 20);
        QVERIFY(reachesResults(app));
    }

    void finishesASorobanLesson() {
        AppFixture app({.supports = bySwitch});
        SwitchPlayer pupil(app);
        const SorobanPlayer soroban(app);
        openGame(pupil, "soroban");
        pupil.choose("nextLesson");
        bool waited = false;
        for (int turns = 0; turns < 60 && soroban.model().stage() == GameModel::Stage::Playing; ++turns) {
            if (app.shows("next")) {
                pupil.choose("next");
            } else if (app.shows("digit-1")) {
                app.advance(std::exchange(waited, true) ? 0 : longWait);
                QVERIFY(!soroban.round().work().hinted);
                for (const QChar digit : readBeads(app.item("abacus")))
                    pupil.choose(QStringLiteral("digit-") + digit);
                pupil.choose("check");
            } else {
                const QQuickItem* abacus = app.item("abacus");
                pupil.choose(abacus->mapToScene(abacus->property("lead").toPointF()));
            }
        }
        QVERIFY(waited && reachesResults(app));
        QCOMPARE(soroban.round().state().at.clean, std::ssize(soroban.round().plan().tasks));
    }

    void finishesAPhotonLevel() {
        AppFixture app({.supports = bySwitch});
        SwitchPlayer pupil(app);
        const PhotonPlayer forge(app);
        openGame(pupil, "photon");
        pupil.choose("nextLevel");
        app.advance(longWait);
        for (const photon::Mirror& mirror : photon::Mirrors(forge.puzzle().solution)) {
            pupil.choose(forge.centreOf(mirror.cell));
            if (mirror.tilt == photon::Tilt::Backslash)
                pupil.choose(forge.centreOf(mirror.cell));
        }
        QVERIFY(reachesResults(app) && !app.shows("timer"));
        QCOMPARE(forge.model().property("play").value<QObject*>()->property("stars"), 3);
    }

    void finishesAnEquation_data() {
        QTest::addColumn<bool>("writing");
        QTest::newRow("Reveal") << false;
        QTest::newRow("Write it") << true;
    }

    void finishesAnEquation() {
        QFETCH(const bool, writing);
        // Not calm, which would still the rain by itself.
        AppFixture app({.supports = {.noClocks = true, .calm = writing, .oneSwitch = true}});
        SwitchPlayer pupil(app);
        const AlgebraPlayer player(app);
        openGame(pupil, "algebra");
        pupil.choose("continue");
        if (writing)
            pupil.choose("mode-write");
        pupil.choose("level-easy");
        for (bool waited = writing; !player.round().isSolved();) {
            const QString line = algebra::printed(player.round().wanted().text).remove(' ');
            for (const QChar symbol : line) {
                pupil.choose(QStringLiteral("symbol-") + symbol);
                app.advance(std::exchange(waited, true) ? 0 : longWait);
            }
            if (writing)
                pupil.choose("check");
            QVERIFY(player.round().row() > 1);
        }
        QVERIFY(reachesResults(app));
        QCOMPARE(player.model().property("summary").value<algebra::Summary>().stars, 3);
    }

    void finishesASquadMatch() {
        AppFixture app({.supports = bySwitch});
        SwitchPlayer pupil(app);
        SquadPlayer player(app);
        openGame(pupil, "squad");
        for (const char* key : {"rival-easy", "start"})
            pupil.choose(key);
        while (app.shows("ready"))
            pupil.choose("ready");
        app.advance(longWait);
        QCOMPARE(player.progress().moves, 0);

        for (; player.progress().phase != squad::Phase::Over; player.awaitTurn()) {
            const squad::Action action = player.advice(squad::Level::Hard);
            if (action.kind == squad::Action::Kind::Pick) {
                pupil.choose("red-" + snapshot::textOf(action.weapon));
                continue;
            }
            pupil.choose(player.centreOf(action.from));
            pupil.choose(player.centreOf(action.to));
            if (player.model().asking()->isOpen()) {
                pupil.choose("option-1");
                pupil.choose("attack");
            }
        }
        QVERIFY(reachesResults(app));
    }

    void aLookLastsUntilTheNextPressAndAGameCanBeGivenUp() {
        AppFixture app({.supports = bySwitch});
        SwitchPlayer pupil(app);
        SquadPlayer player(app);
        player.openMenu();
        player.start("memory", "friend");
        app.advance(1000);
        const int hidden = hiddenFighters(app);
        pupil.choose("peek-red");
        app.advance(5000);
        QVERIFY(hiddenFighters(app) < hidden);
        pupil.choose("peek-red");
        QCOMPARE(hiddenFighters(app), hidden);

        for (const char* key : {"pause", "giveUp", "giveUp"})
            pupil.choose(key);
        QVERIFY(app.shows("start"));
    }
};

NUMBERYARD_SUITE(SwitchTest)
#include "switch_test.moc"
