#include "devices/folders.h"
#include "games/algebra/model/sparks.h"
#include "games/algebra/window/algebra_player.h"
#include "games/algebra/words/play_words.h"
#include "support/files.h"
#include "support/suite.h"

#include <QClipboard>

using namespace numberyard;
using namespace numberyard::algebra;
using namespace numberyard::test;

namespace {

qsizetype count(const AppFixture& app, const QString& name) {
    return findAll(app.item("playScreen"), name).size();
}

QString activeLine(const AppFixture& app, const AlgebraPlayer& player) {
    return accessibleName(app.item(QString("row-%1").arg(player.round().row())));
}

bool heard(AppFixture& app, const QString& sound) {
    return app.audio().sounds.removeAll("algebra/sounds/" + sound) > 0;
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
        AppFixture app({.input = input});
        AlgebraPlayer player(app);
        player.openLevels();
        app.press("mode-" + mode);
        app.press("level-" + level);
        const int lines = player.round().segments();
        QVERIFY(count(app, "locked-segment") == lines && app.item("lock")->property("stage") == 1);
        // In Write it, 4 = X is an answer, and opens the last two segments.
        const bool unturned = mode == "write" && player.round().problem().lines.back().move == Move::Swap;
        player.solve();
        QVERIFY(count(app, "open-segment") == lines && app.item("lock")->property("stage") == 6);
        QCOMPARE(app.text("percent"), "100%");
        player.awaitResults();
        QVERIFY(heard(app, "unlock") && heard(app, "quasar"));
        QCOMPARE(app.item("stars")->property("landed").toInt(), 3);
        QCOMPARE(app.item("accuracy")->property("value").toString(), "100%");
        QCOMPARE(std::ssize(app.recordsOf(guestPupil)->recentAnswers()), lines - int{unturned});
        QVERIFY(!app.ticker().isRunning());
    }

    void theMenusLeadOnAndBackAndFallStill() {
        AppFixture app;
        AlgebraPlayer player(app);
        player.openLevels();
        QCOMPARE(accessibleName(app.item("level-medium-too")), "Medium too");
        app.hands().key(Qt::Key_Escape);
        app.advance(500);
        QCOMPARE(app.text("prompt"), "Tap to continue");
        app.hands().moveMouse({300, 300});
        QCOMPARE(app.text("prompt"), "Click to continue");
        QVERIFY(app.item("downpour")->property("moving").toBool());
        app.advance(60000);
        const QImage still = app.screenshot();
        app.advance(700);
        QVERIFY(app.screenshot() == still);
        app.hands().key(Qt::Key_F5);
        QVERIFY(app.shows("backToWelcome"));
        app.advance(100);
        app.hands().key(Qt::Key_Return);
        QCOMPARE(player.model().outing().deck, "easy");
    }

    void aTapOnADropCountsOnceHoweverItIsMade() {
        AppFixture app;
        AlgebraPlayer player(app);
        player.openLevels();
        player.playOwn("x + 1 = 1112");
        Hands& hands = app.hands();
        hands.land(0, player.find('1'));
        hands.cancel();
        hands.land(0, player.find('1'));
        app.render();
        for (const int away : {20, 120}) {
            hands.slide(0, player.find('1') - QPointF(away, 0));
            app.render();
        }
        hands.lift(0);
        QCOMPARE(activeLine(app, player), "? ? ????");

        // A hand rests on a wrong symbol, and a knuckle shares a two-second press.
        hands.land(5, player.find('7'));
        hands.land(0, player.find('1'));
        hands.land(1, player.find('1') + QPointF(6, 6));
        app.advance(2000);
        hands.lift(0);
        hands.lift(1);
        app.advance(3500);
        hands.lift(5);
        QCOMPARE(activeLine(app, player), "? ? 1???");
        QCOMPARE(player.state().tally.misses, 0);
    }

    void aCaughtSymbolFliesForASecondAndMissesMarkTheGlass() {
        AppFixture app;
        AlgebraPlayer player(app);
        player.openLevels();
        player.playOwn("x + 1 = 124");
        QCOMPARE(app.text("move"), "Take 1 from both sides");
        QCOMPARE(count(app, "blank"), 0);
        player.take("x");
        QCOMPARE(count(app, "flight"), 1);
        app.advance(960);
        QVERIFY(count(app, "flight") == 0 && heard(app, "arrive"));

        player.take("9");
        QVERIFY(app.shows("shock") && !app.shows("wash") && heard(app, "miss"));
        app.advance(400);
        player.take("8");
        app.advance(400);
        player.take("7");
        QVERIFY(app.shows("wash") && app.shows("crack") && app.shows("frost") && heard(app, "rumble"));
        QVERIFY(app.item("hint")->property("pointedAt").toBool());
        app.advance(2000);
        app.press("hint");
        QCOMPARE(count(app, "blank"), 4);
        app.press("hint");
        player.take("1");
        app.advance(400);
        QCOMPARE(activeLine(app, player), "x = 1??");
        QVERIFY(!app.shows("crack") && heard(app, "heal"));
    }

    void writeItNamesAStepAndASlipAndTakesATypedPoint() {
        AppFixture app;
        AlgebraPlayer player(app);
        player.openLevels();
        app.press("mode-write");
        player.playOwn("4(x + 2) = 18");
        player.take("4x+2=18");
        app.press("check");
        QVERIFY(app.text("advice").startsWith("Part of the bracket"));
        QCOMPARE(app.recordsOf(guestPupil)->recentAnswers().back().slip, "part-of-bracket");
        for (int symbol = 0; symbol < 5; ++symbol)
            app.hit("delete");
        player.take("=18−8");
        app.press("check");
        QCOMPARE(app.text("advice"), "Good step: Take 8 from both sides.");
        app.hands().type("x=2?");
        QVERIFY(app.text("advice").startsWith("That key is not used"));
        app.hands().type(",5");
        QCOMPARE(activeLine(app, player), "x = 2.5");
        app.press("check");
        QVERIFY(player.round().isSolved() && player.state().tally.misses == 1);
    }

    void aCharacterIsSavedFromAWorm() {
        AppFixture app;
        AlgebraPlayer player(app);
        reachARaid(player);
        const QString line = activeLine(app, player);
        QCOMPARE(count(app, "character-m"), 1);
        app.advance(1000);
        const Worm worm = *player.state().worms.raider();
        QCOMPARE_LT(QLineF(player.headOf(worm), boundsOf(app.item("character-d")).center()).length(), 15);
        app.tapAt(player.headOf(worm) + QPointF(12, -12));
        app.advance(3000);
        QVERIFY(heard(app, "pop") && player.state().worms.all().empty());
        QCOMPARE(activeLine(app, player), line);
    }

    void aPausedWormIsNotLeftOutsideASmallerPen() {
        AppFixture app;
        AlgebraPlayer player(app);
        reachARaid(player);
        app.press("pause");
        QVERIFY(!player.model().worms()->bodies().isEmpty());
        player.model().worms()->setPen({1, 1});
        QVERIFY(player.model().worms()->bodies().isEmpty());
    }

    void aCharacterIsLostAndWonBack() {
        AppFixture app;
        AlgebraPlayer player(app);
        reachARaid(player);
        const QString line = activeLine(app, player);
        const QChar prey = line[player.state().worms.raider()->prey];
        app.advance(Worms::reachTime + Worms::dragTime);
        QVERIFY(heard(app, "stolen") && count(app, "character-s") == 1 && activeLine(app, player) != line);
        player.take(prey);
        QCOMPARE(activeLine(app, player), line);
    }

    void lowReachHasAKeyForTheWormAndTheRainIsLow() {
        AppFixture app;
        app.application().shell().preferences()->setLowReach(true);
        AlgebraPlayer player(app);
        reachARaid(player);
        QCOMPARE_GE(boundsOf(app.item("rain")).top(), 300);
        app.press("stopWorm");
        QCOMPARE(app.text("advice"), "Saved it!");
    }

    void aRestartResumesMidLineAndLeavingDoesNot() {
        AppFixture app({.size = {800, 1280}});
        AlgebraPlayer player(app);
        player.openLevels();
        app.press("level-medium");
        player.finishLine();
        player.take(player.missing().left(2));
        app.press("pause");
        const State before = player.state();
        const QString line = activeLine(app, player);
        app.relaunch();
        app.press("game-algebra");
        QVERIFY(app.shows("pauseSheet") && player.state() == before);
        QCOMPARE(activeLine(app, player), line);
        app.press("resume");
        player.solve();
        app.press("menu");
        app.relaunch();
        player.openLevels();
        QCOMPARE(player.model().decks()->levelCards()[1].stars, 3);
    }

    void playGoesOnPastALevelsLastProblem() {
        AppFixture app({.supports = {.calm = true}});
        AlgebraPlayer player(app);
        player.openLevels();
        app.press("level-easy");
        const QString first = app.text("equation");
        player.solve();
        player.awaitResults();
        app.press("resultsSide");
        QCOMPARE(app.text("equation"), first);
        for (int problem = 1; problem <= 6; ++problem) {
            player.solve();
            player.awaitResults();
            QCOMPARE(app.shows("nextLevel"), problem >= 5);
            app.press(problem == 6 ? "nextLevel" : "resultsMain");
            QVERIFY(problem == 6 || !player.state().worms.all().empty());
        }
        QCOMPARE(player.model().outing().deck, "medium");
    }

    void calmModeHasNoShakesFlashesOrCracks() {
        AppFixture app({.supports = {.calm = true}});
        AlgebraPlayer player(app);
        player.openLevels();
        app.press("level-medium");
        QCOMPARE(count(app, "drop"), 0);
        player.take(player.missing().left(1) + player.unwanted().left(3));
        QVERIFY(app.shows("frost") && !app.shows("wash") && !app.shows("crack") && !app.shows("flight"));
        app.advance(2000);
        player.solve();
        app.advance(2000);
        QVERIFY(!app.shows("fireworks") && app.item("sparks")->property("alive") == 0);
    }

    void particlesArePooledShortLivedAndKeptInsideTheWalls() {
        AppFixture app;
        AlgebraPlayer player(app);
        player.openLevels();
        app.press("level-easy");
        auto* sparks = static_cast<Sparks*>(app.item("sparks"));
        const QRectF room(100, 100, 80, 80);
        for (int pattern = 0; pattern < 5; ++pattern)
            sparks->launch(static_cast<Sparks::Pattern>(pattern), room.center(), 200, 12, room);
        app.advance(700);
        QCOMPARE(sparks->alive(), 50);
        QVERIFY(std::ranges::all_of(sparks->places(), [&](QPointF place) { return room.contains(place); }));
        app.advance(140);
        QCOMPARE(sparks->alive(), 26);
        app.advance(260);
        QCOMPARE(sparks->alive(), 0);
    }

    void aTeacherTypesByTouchAndPastesAList() {
        AppFixture app;
        AlgebraPlayer player(app);
        player.openLevels();
        app.press("ownEquations");
        app.press("addEquation");
        for (const QChar key : QString("2(n−3)=0,5n"))
            app.hit(QString("key-") + key);
        QCOMPARE(app.text("refusal"), "2(n − 3) = 0.5n, so n = 4");
        app.press("accept");
        QGuiApplication::clipboard()->setText(
            "1) 3x + 1 = 7\r\n\r\n2) x + y = 2\r\n3) x = 5\r\n4) t/2 = 4\r\n3x+1=7");
        app.press("paste");
        QCOMPARE(app.text("typed"), "2) x + y = 2");
        QVERIFY(app.text("refusal").startsWith("Added: 2. Left to mend: 3. There are two unknowns"));
        app.press("clearEntry");
        QVERIFY(app.text("refusal").contains("solved already"));
        app.hands().type("x - 8");
        app.hands().key(Qt::Key_Return);
        QVERIFY(app.text("refusal").contains("in the set already"));
        app.item("closeSheet")->forceActiveFocus();
        app.hands().key(Qt::Key_Return);
        app.advance(500);
        QVERIFY(!app.shows("typed"));
        app.press("nameSet");
        app.hands().type("<b>7B</b>");
        app.press("accept");
        app.press("previousEquation");
        for (const char* key : {"removeEquation", "removeEquation", "putBack", "previousEquation",
                                "changeEquation", "eraseEntry"})
            app.press(key);
        app.hands().type("10");
        app.press("accept");

        app.relaunch();
        player.openLevels();
        QCOMPARE(accessibleName(app.item("set-0")), "<b>7B</b>");
        app.press("set-0");
        for (const char* equation : {"2(n − 3) = 0.5n", "3x + 1 = 10", "x = 5x − 8", "2(n − 3) = 0.5n"}) {
            QCOMPARE(app.text("equation"), equation);
            player.solve();
            player.awaitResults();
            QVERIFY(!app.shows("nextLevel"));
            app.press("resultsMain");
        }
        app.press("menu");
        app.press("ownEquations");
        app.press("removeSet");
        app.press("confirmRemoveSet");
        app.press("menu");
        QVERIFY(!app.shows("set-0"));
    }

    void aSaveOfFormat2OpensWithItsSetAndStars() {
        const QTemporaryDir folder;
        installFixture("algebra-v2.sqlite", folder.path());
        AppFixture app({.dataFolder = folder.path()});
        AlgebraPlayer player(app);
        app.press("game-algebra");
        app.press("resume");
        QCOMPARE(app.text("equation"), "2(y − 1) = 8");
        // X and = had been caught, and a worm was dragging the X away.
        QVERIFY(player.missing() == "210" && count(app, "character-d") == 1);
        player.solve();
        const DeckCard set = player.model().decks()->setCards().constFirst();
        QVERIFY(set.name == "Set 1" && set.solved == 2 && player.model().outing().solved == 2);
    }

    void theLongestEquationStaysInsideItsPanel() {
        AppFixture app({.size = {1024, 768}});
        AlgebraPlayer player(app);
        player.openLevels();
        player.playOwn("2(x + 1)" + QString(" + 1234567x - 7654321").repeated(8) + " = 3");
        app.press("hint");
        const QRectF row = boundsOf(app.item("row-1"));
        QCOMPARE_GT(count(app, "blank"), 130);
        for (const QQuickItem* blank : findAll(app.item("row-1"), "blank"))
            QVERIFY(row.contains(boundsOf(blank)));
    }
};

NUMBERYARD_SUITE(AlgebraPlayTest)
#include "algebra_play_test.moc"
