#include "games/algebra/model/sparks.h"
#include "games/algebra/words/play_words.h"
#include "support/algebra_player.h"
#include "support/files.h"
#include "support/suite.h"

#include <QClipboard>

using namespace numberyard;
using namespace numberyard::algebra;
using namespace numberyard::test;

namespace {

qsizetype count(const Rig& rig, const QString& name) {
    return findAll(rig.item("playScreen"), name).size();
}

QString activeLine(const Rig& rig, const AlgebraPlayer& player) {
    return accessibleName(rig.item(QString("row-%1").arg(player.round().row())));
}

bool heard(Rig& rig, const QString& sound) {
    return rig.audio().sounds.removeAll("algebra/sounds/" + sound) > 0;
}

// With one worm, on a line that is long enough to draw it in.
void reachARaid(AlgebraPlayer& player) {
    player.openLevels();
    player.playOwn("3x + 1 + 1 = 370370366");
    player.finishLine();
    player.awaitRaid();
}

} // namespace

class AlgebraPlayTest : public Suite {
    Q_OBJECT

private slots:
    void aProblemOfEachLevelIsFinishedInBothModes_data() {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("mode");
        QTest::addColumn<Input>("input");
        for (const char* mode : {"reveal", "write"}) {
            for (const char* level : {"easy", "medium", "medium-too"})
                QTest::addRow("%s, %s", level, mode) << level << mode << Input::Touch;
            QTest::addRow("keyboard, %s", mode) << "medium-too" << mode << Input::Keyboard;
        }
        QTest::newRow("mouse") << "easy" << "reveal" << Input::Mouse;
    }

    void aProblemOfEachLevelIsFinishedInBothModes() {
        const QFETCH(QString, level);
        const QFETCH(QString, mode);
        const QFETCH(Input, input);
        Rig rig({.input = input});
        AlgebraPlayer player(rig);
        player.openLevels();
        rig.press("mode-" + mode);
        rig.press("level-" + level);
        const int lines = player.round().segments();
        QVERIFY(count(rig, "locked-segment") == lines && rig.item("lock")->property("stage") == 1);
        // In Write it, 4 = X is an answer, and opens the last two segments.
        const bool unturned = mode == "write" && player.round().problem().lines.back().move == Move::Swap;
        player.solve();
        QVERIFY(count(rig, "open-segment") == lines && rig.item("lock")->property("stage") == 6);
        QCOMPARE(rig.text("percent"), "100%");
        player.awaitResults();
        QVERIFY(heard(rig, "unlock") && heard(rig, "quasar"));
        QCOMPARE(rig.item("stars")->property("landed").toInt(), 3);
        QCOMPARE(rig.item("accuracy")->property("value").toString(), "100%");
        QCOMPARE(std::ssize(rig.recordsOf(guestPupil)->recentAnswers()), lines - int{unturned});
        QVERIFY(!rig.ticker().isRunning());
    }

    void theMenusLeadOnAndBackAndFallStill() {
        Rig rig;
        AlgebraPlayer player(rig);
        player.openLevels();
        QCOMPARE(accessibleName(rig.item("level-medium-too")), "Medium too");
        rig.hands().key(Qt::Key_Escape);
        rig.advance(500);
        QCOMPARE(rig.text("prompt"), "Tap to continue");
        rig.hands().moveMouse({300, 300});
        QCOMPARE(rig.text("prompt"), "Click to continue");
        QVERIFY(rig.item("downpour")->property("moving").toBool());
        rig.advance(60000);
        const QImage still = rig.screenshot();
        rig.advance(700);
        QVERIFY(rig.screenshot() == still);
        rig.hands().key(Qt::Key_F5);
        QVERIFY(rig.shows("backToWelcome"));
        rig.advance(100);
        rig.hands().key(Qt::Key_Return);
        QCOMPARE(player.model().outing().deck, "easy");
    }

    void aTapOnADropCountsOnceHoweverItIsMade() {
        Rig rig;
        AlgebraPlayer player(rig);
        player.openLevels();
        player.playOwn("x + 1 = 1112");
        Hands& hands = rig.hands();
        hands.land(0, player.find('1'));
        hands.cancel();
        hands.land(0, player.find('1'));
        rig.render();
        for (const int away : {20, 120}) {
            hands.slide(0, player.find('1') - QPointF(away, 0));
            rig.render();
        }
        hands.lift(0);
        QCOMPARE(activeLine(rig, player), "? ? ????");

        // A hand rests on a wrong symbol, and a knuckle shares a two-second press.
        hands.land(5, player.find('7'));
        hands.land(0, player.find('1'));
        hands.land(1, player.find('1') + QPointF(6, 6));
        rig.advance(2000);
        hands.lift(0);
        hands.lift(1);
        rig.advance(3500);
        hands.lift(5);
        QCOMPARE(activeLine(rig, player), "? ? 1???");
        QCOMPARE(player.state().tally.misses, 0);
    }

    void aCaughtSymbolFliesForASecondAndMissesMarkTheGlass() {
        Rig rig;
        AlgebraPlayer player(rig);
        player.openLevels();
        player.playOwn("x + 1 = 124");
        QCOMPARE(rig.text("move"), "Take 1 from both sides");
        QCOMPARE(count(rig, "blank"), 0);
        player.take("X");
        QCOMPARE(count(rig, "flight"), 1);
        rig.advance(960);
        QVERIFY(count(rig, "flight") == 0 && heard(rig, "arrive"));

        player.take("9");
        QVERIFY(rig.shows("shock") && !rig.shows("wash") && heard(rig, "miss"));
        rig.advance(400);
        player.take("8");
        rig.advance(400);
        player.take("7");
        QVERIFY(rig.shows("wash") && rig.shows("crack") && rig.shows("frost") && heard(rig, "rumble"));
        QVERIFY(rig.item("hint")->property("pointedAt").toBool());
        rig.advance(2000);
        rig.press("hint");
        QCOMPARE(count(rig, "blank"), 4);
        rig.press("hint");
        player.take("1");
        rig.advance(400);
        QCOMPARE(activeLine(rig, player), "X = 1??");
        QVERIFY(!rig.shows("crack") && heard(rig, "heal"));
    }

    void writeItNamesAStepAndASlipAndTakesATypedPoint() {
        Rig rig;
        AlgebraPlayer player(rig);
        player.openLevels();
        rig.press("mode-write");
        player.playOwn("4(x + 2) = 18");
        player.take("4X+2=18");
        rig.press("check");
        QVERIFY(rig.text("advice").startsWith("Part of the bracket"));
        QCOMPARE(rig.recordsOf(guestPupil)->recentAnswers().back().slip, "part-of-bracket");
        for (int symbol = 0; symbol < 5; ++symbol)
            rig.hit("delete");
        player.take("=18−8");
        rig.press("check");
        QCOMPARE(rig.text("advice"), "Good step: Take 8 from both sides.");
        rig.hands().type("x=2?");
        QVERIFY(rig.text("advice").startsWith("That key is not used"));
        rig.hands().type(",5");
        QCOMPARE(activeLine(rig, player), "X = 2.5");
        rig.press("check");
        QVERIFY(player.round().isSolved() && player.state().tally.misses == 1);
    }

    void aCharacterIsSavedFromAWorm() {
        Rig rig;
        AlgebraPlayer player(rig);
        reachARaid(player);
        const QString line = activeLine(rig, player);
        QCOMPARE(count(rig, "character-m"), 1);
        rig.advance(1000);
        const Worm worm = *player.state().worms.raider();
        QCOMPARE_LT(QLineF(player.headOf(worm), boundsOf(rig.item("character-d")).center()).length(), 15);
        rig.tapAt(player.headOf(worm) + QPointF(12, -12));
        rig.advance(3000);
        QVERIFY(heard(rig, "pop") && player.state().worms.all().empty());
        QCOMPARE(activeLine(rig, player), line);
    }

    void aCharacterIsLostAndWonBack() {
        Rig rig;
        AlgebraPlayer player(rig);
        reachARaid(player);
        const QString line = activeLine(rig, player);
        const QChar prey = line[player.state().worms.raider()->prey];
        rig.advance(Worms::reachTime + Worms::dragTime);
        QVERIFY(heard(rig, "stolen") && count(rig, "character-s") == 1 && activeLine(rig, player) != line);
        player.take(prey);
        QCOMPARE(activeLine(rig, player), line);
    }

    void lowReachHasAKeyForTheWormAndTheRainIsLow() {
        Rig rig;
        rig.application().shell().preferences()->setLowReach(true);
        AlgebraPlayer player(rig);
        reachARaid(player);
        QCOMPARE_GE(boundsOf(rig.item("rain")).top(), 300);
        rig.press("stopWorm");
        QCOMPARE(rig.text("advice"), "Saved it!");
    }

    void aRestartResumesMidLineAndLeavingDoesNot() {
        Rig rig({.size = {800, 1280}});
        AlgebraPlayer player(rig);
        player.openLevels();
        rig.press("level-medium");
        player.finishLine();
        player.take(player.missing().left(2));
        rig.press("pause");
        const State before = player.state();
        const QString line = activeLine(rig, player);
        rig.relaunch();
        rig.press("game-algebra");
        QVERIFY(rig.shows("pauseSheet") && player.state() == before);
        QCOMPARE(activeLine(rig, player), line);
        rig.press("resume");
        player.solve();
        rig.press("menu");
        rig.relaunch();
        player.openLevels();
        QCOMPARE(player.model().decks()->levelCards()[1].stars, 3);
    }

    void playGoesOnPastALevelsLastProblem() {
        Rig rig({.supports = {.calm = true}});
        AlgebraPlayer player(rig);
        player.openLevels();
        rig.press("level-easy");
        const QString first = rig.text("equation");
        player.solve();
        player.awaitResults();
        rig.press("resultsSide");
        QCOMPARE(rig.text("equation"), first);
        for (int problem = 1; problem <= 6; ++problem) {
            player.solve();
            player.awaitResults();
            QCOMPARE(rig.shows("nextLevel"), problem >= 5);
            rig.press(problem == 6 ? "nextLevel" : "resultsMain");
            QVERIFY(problem == 6 || !player.state().worms.all().empty());
        }
        QCOMPARE(player.model().outing().deck, "medium");
    }

    void calmModeHasNoShakesFlashesOrCracks() {
        Rig rig({.supports = {.calm = true}});
        AlgebraPlayer player(rig);
        player.openLevels();
        rig.press("level-medium");
        QCOMPARE(count(rig, "drop"), 0);
        player.take(player.missing().left(1) + player.unwanted().left(3));
        QVERIFY(rig.shows("frost") && !rig.shows("wash") && !rig.shows("crack") && !rig.shows("flight"));
        rig.advance(2000);
        player.solve();
        rig.advance(2000);
        QVERIFY(!rig.shows("fireworks") && rig.item("sparks")->property("alive") == 0);
    }

    void particlesArePooledShortLivedAndKeptInsideTheWalls() {
        Rig rig;
        AlgebraPlayer player(rig);
        player.openLevels();
        rig.press("level-easy");
        auto* sparks = static_cast<Sparks*>(rig.item("sparks"));
        const QRectF room(100, 100, 80, 80);
        for (int pattern = 0; pattern < 5; ++pattern)
            sparks->launch(static_cast<Sparks::Pattern>(pattern), room.center(), 200, 12, room);
        rig.advance(700);
        QCOMPARE(sparks->alive(), 50);
        QVERIFY(std::ranges::all_of(sparks->places(), [&](QPointF place) { return room.contains(place); }));
        rig.advance(140);
        QCOMPARE(sparks->alive(), 26);
        rig.advance(260);
        QCOMPARE(sparks->alive(), 0);
    }

    void aTeacherTypesByTouchAndPastesAList() {
        Rig rig;
        AlgebraPlayer player(rig);
        player.openLevels();
        rig.press("ownEquations");
        rig.press("addEquation");
        for (const QChar key : QString("2(n−3)=0,5n"))
            rig.hit(QString("key-") + key);
        QCOMPARE(rig.text("refusal"), "2(X − 3) = 0.5X, so X = 4");
        rig.press("accept");
        QGuiApplication::clipboard()->setText(
            "1) 3x + 1 = 7\r\n\r\n2) x + y = 2\r\n3) x = 5\r\n4) t/2 = 4\r\n3x+1=7");
        rig.press("paste");
        QCOMPARE(rig.text("typed"), "2) x + y = 2");
        QVERIFY(rig.text("refusal").startsWith("Added: 2. Left to mend: 3. There are two unknowns"));
        rig.press("clearEntry");
        QVERIFY(rig.text("refusal").contains("solved already"));
        rig.hands().type("x - 8");
        rig.hands().key(Qt::Key_Return);
        QVERIFY(rig.text("refusal").contains("in the set already"));
        rig.item("closeSheet")->forceActiveFocus();
        rig.hands().key(Qt::Key_Return);
        rig.advance(500);
        QVERIFY(!rig.shows("typed"));
        rig.press("nameSet");
        rig.hands().type("<b>7B</b>");
        rig.press("accept");
        rig.press("previousEquation");
        for (const char* key : {"removeEquation", "removeEquation", "putBack", "previousEquation",
                                "changeEquation", "eraseEntry"})
            rig.press(key);
        rig.hands().type("10");
        rig.press("accept");

        rig.relaunch();
        player.openLevels();
        QCOMPARE(accessibleName(rig.item("set-0")), "<b>7B</b>");
        rig.press("set-0");
        for (const char* equation : {"2(X − 3) = 0.5X", "3X + 1 = 10", "X = 5X − 8", "2(X − 3) = 0.5X"}) {
            QCOMPARE(rig.text("equation"), equation);
            player.solve();
            player.awaitResults();
            QVERIFY(!rig.shows("nextLevel"));
            rig.press("resultsMain");
        }
        rig.press("menu");
        rig.press("ownEquations");
        rig.press("removeSet");
        rig.press("confirmRemoveSet");
        rig.press("menu");
        QVERIFY(!rig.shows("set-0"));
    }

    void aSaveOfFormat2OpensWithItsSetAndStars() {
        const QTemporaryDir folder;
        installFixture("algebra-v2.sqlite", folder.path());
        Rig rig({.dataFolder = folder.path()});
        AlgebraPlayer player(rig);
        rig.press("game-algebra");
        rig.press("resume");
        QCOMPARE(rig.text("equation"), "2(X − 1) = 8");
        // X and = had been caught, and a worm was dragging the X away.
        QVERIFY(player.missing() == "210" && count(rig, "character-d") == 1);
        player.solve();
        const DeckCard set = player.model().decks()->setCards().constFirst();
        QVERIFY(set.name == "Set 1" && set.solved == 2 && player.model().outing().solved == 2);
    }

    void theLongestEquationStaysInsideItsPanel() {
        Rig rig({.size = {1024, 768}});
        AlgebraPlayer player(rig);
        player.openLevels();
        player.playOwn("2(x + 1)" + QString(" + 1234567x - 7654321").repeated(8) + " = 3");
        rig.press("hint");
        const QRectF row = boundsOf(rig.item("row-1"));
        QCOMPARE_GT(count(rig, "blank"), 130);
        for (const QQuickItem* blank : findAll(rig.item("row-1"), "blank"))
            QVERIFY(row.contains(boundsOf(blank)));
    }
};

NUMBERYARD_SUITE(AlgebraPlayTest)
#include "algebra_play_test.moc"
