#include "games/algebra/words/play_words.h"
#include "support/algebra_player.h"
#include "support/photon_player.h"
#include "support/race_player.h"
#include "support/soroban_player.h"
#include "support/squad_player.h"
#include "support/suite.h"
#include "support/switch_player.h"
#include "support/teacher_player.h"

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
bool reachesResults(Rig& rig) {
    for (int waits = 0; waits < 15 && !rig.shows("resultsMain"); ++waits)
        rig.advance(1000);
    return rig.shows("resultsMain");
}

} // namespace

// Each game is finished by the switch alone, with a long wait on the way that must cost nothing.
class SwitchTest : public Suite {
    Q_OBJECT

private slots:
    void nothingIsLitWithoutTheSupport() {
        Rig rig;
        rig.advance(3000);
        QVERIFY(SwitchPlayer(rig).rings().isEmpty() && !rig.item("scanner")->property("awake").toBool());
    }

    void itSleepsUnansweredAndAPressOnlyWakesIt() {
        Rig rig({.supports = bySwitch});
        SwitchPlayer pupil(rig);
        rig.advance(600);
        const QList<QRectF> first = pupil.rings();
        QVERIFY(!first.isEmpty());
        rig.advance(1300);
        QCOMPARE(pupil.rings(), first);
        rig.advance(1000);
        QVERIFY(pupil.rings() != first);

        rig.advance(40000);
        QVERIFY(pupil.rings().isEmpty() && !rig.item("scanner")->property("awake").toBool());
        pupil.hitSwitch();
        rig.advance(800);
        QCOMPARE(pupil.rings(), first);
    }

    void aBouncingOrHeldSwitchCountsOnceAndAGroupHasAWayOut() {
        Rig rig({.supports = bySwitch});
        SwitchPlayer pupil(rig);
        while (!pupil.lights(rig.centre("game-squad")))
            rig.advance(600);
        rig.hands().key(Qt::Key_Return);
        for (int bounce = 0; bounce < 3; ++bounce) {
            rig.advance(100);
            pupil.hitSwitch();
        }
        rig.advance(600);
        rig.hands().key(Qt::Key_Space, " ", true);
        QVERIFY(pupil.lights(rig.centre("game-race")) && !pupil.lights(rig.centre("game-squad")));

        for (int steps = 0; steps < 6 && !rig.shows("scanBack"); ++steps)
            rig.advance(1200);
        QVERIFY(rig.shows("scanBack"));
        pupil.hitSwitch();
        QVERIFY(!pupil.rings().isEmpty() && !pupil.lights(rig.centre("game-race")));
    }

    void aClickIsTheSwitchButATouchAndTheKeyboardStillWork() {
        Rig rig({.input = Input::Mouse, .supports = bySwitch});
        rig.hands().pressMouse(rig.centre("settings"));
        rig.hands().releaseMouse(rig.centre("settings"));
        rig.advance(600);
        QVERIFY(!rig.shows("closeSettings"));
        SwitchPlayer(rig).choose("settings");

        // The click that echoes the touch is no press of the switch.
        const QPointF about = rig.centre("about");
        rig.tapAt(about);
        rig.hands().pressMouse(about);
        rig.hands().releaseMouse(about);
        rig.advance(1000);
        for (int tabs = 0; tabs < 5 && !rig.item("closeAbout")->hasActiveFocus(); ++tabs)
            rig.hands().key(Qt::Key_Tab);
        rig.hands().key(Qt::Key_Space, " ");
        rig.advance(500);
        QVERIFY(!rig.shows("closeAbout") && rig.shows("closeSettings"));
    }

    void itNeverSignsItsPupilOut() {
        Rig rig;
        signInWith(rig, {"oneSwitch"});
        const SwitchPlayer pupil(rig);
        bool reachedRailway = false;
        for (int step = 0; step < 30; ++step, rig.advance(600)) {
            QVERIFY(!pupil.lights(rig.centre("handOver")));
            reachedRailway |= pupil.lights(rig.centre("railway"));
        }
        QVERIFY(reachedRailway);
    }

    void finishesTheRace() {
        Rig rig({.supports = bySwitch});
        SwitchPlayer pupil(rig);
        RacePlayer race(rig);
        openGame(pupil, "race");
        for (const char* key : {"style-sprint", "set-five", "start"})
            pupil.choose(key);
        race.awaitQuestion();
        rig.advance(longWait);
        for (; race.playing(); race.awaitQuestion())
            pupil.choose(QStringLiteral("tile-%1").arg(race.rightAnswer()));
        QVERIFY(race.tally().right == 20 && race.tally().count() == 20);
        QVERIFY(reachesResults(rig));
    }

    void finishesASorobanLesson() {
        Rig rig({.supports = bySwitch});
        SwitchPlayer pupil(rig);
        const SorobanPlayer soroban(rig);
        openGame(pupil, "soroban");
        pupil.choose("nextLesson");
        bool waited = false;
        for (int turns = 0; turns < 60 && soroban.model().stage() == GameModel::Stage::Playing; ++turns) {
            if (rig.shows("next")) {
                pupil.choose("next");
            } else if (rig.shows("digit-1")) {
                rig.advance(std::exchange(waited, true) ? 0 : longWait);
                QVERIFY(!soroban.round().work().hinted);
                for (const QChar digit : readBeads(rig.item("abacus")))
                    pupil.choose(QStringLiteral("digit-") + digit);
                pupil.choose("check");
            } else {
                const QQuickItem* abacus = rig.item("abacus");
                pupil.choose(abacus->mapToScene(abacus->property("lead").toPointF()));
            }
        }
        QVERIFY(waited && reachesResults(rig));
        QCOMPARE(soroban.round().state().at.clean, std::ssize(soroban.round().plan().tasks));
    }

    void finishesAPhotonLevel() {
        Rig rig({.supports = bySwitch});
        SwitchPlayer pupil(rig);
        const PhotonPlayer forge(rig);
        openGame(pupil, "photon");
        pupil.choose("nextLevel");
        rig.advance(longWait);
        for (const photon::Mirror& mirror : photon::Mirrors(forge.puzzle().solution)) {
            pupil.choose(forge.centreOf(mirror.cell));
            if (mirror.tilt == photon::Tilt::Backslash)
                pupil.choose(forge.centreOf(mirror.cell));
        }
        QVERIFY(reachesResults(rig) && !rig.shows("timer"));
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
        Rig rig({.supports = {.noClocks = true, .calm = writing, .oneSwitch = true}});
        SwitchPlayer pupil(rig);
        const AlgebraPlayer player(rig);
        openGame(pupil, "algebra");
        pupil.choose("continue");
        if (writing)
            pupil.choose("mode-write");
        pupil.choose("level-easy");
        for (bool waited = writing; !player.round().isSolved();) {
            const QString line = algebra::printed(player.round().wanted().text).remove(' ');
            for (const QChar symbol : line) {
                pupil.choose(QStringLiteral("symbol-") + symbol);
                rig.advance(std::exchange(waited, true) ? 0 : longWait);
            }
            if (writing)
                pupil.choose("check");
            QVERIFY(player.round().row() > 1);
        }
        QVERIFY(reachesResults(rig));
        QCOMPARE(player.model().property("summary").value<algebra::Summary>().stars, 3);
    }

    void finishesASquadMatch() {
        Rig rig({.supports = bySwitch});
        SwitchPlayer pupil(rig);
        SquadPlayer player(rig);
        openGame(pupil, "squad");
        for (const char* key : {"rival-easy", "start"})
            pupil.choose(key);
        while (rig.shows("ready"))
            pupil.choose("ready");
        rig.advance(longWait);
        QCOMPARE(player.progress().moves, 0);

        for (; player.progress().phase != squad::Phase::Over; player.awaitTurn()) {
            const squad::Action action = player.advice(squad::Level::Hard);
            if (action.kind == squad::Action::Kind::Pick) {
                pupil.choose("red-" + snapshot::textOf(action.weapon));
                continue;
            }
            pupil.choose(player.centreOf(action.from));
            // The coach may want a first press to count the odds.
            while (player.model().board()->selected() == action.from)
                pupil.choose(player.centreOf(action.to));
        }
        QVERIFY(reachesResults(rig));
    }

    void aLookLastsUntilTheNextPressAndAGameCanBeGivenUp() {
        Rig rig({.supports = bySwitch});
        SwitchPlayer pupil(rig);
        SquadPlayer player(rig);
        player.openMenu();
        player.start("memory", "friend");
        rig.advance(1000);
        const int hidden = hiddenFighters(rig);
        pupil.choose("peek-red");
        rig.advance(5000);
        QVERIFY(hiddenFighters(rig) < hidden);
        pupil.choose("peek-red");
        QCOMPARE(hiddenFighters(rig), hidden);

        for (const char* key : {"pause", "giveUp", "giveUp"})
            pupil.choose(key);
        QVERIFY(rig.shows("start"));
    }
};

NUMBERYARD_SUITE(SwitchTest)
#include "switch_test.moc"
