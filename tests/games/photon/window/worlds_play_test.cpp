#include "games/photon/window/forge_player.h"
#include "games/photon/words/world_levels.h"
#include "support/files.h"
#include "support/suite.h"
#include "window/switch_player.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace numberyard;
using namespace numberyard::test;

class WorldsPlayTest : public Suite {
    Q_OBJECT

    using World = photon::forge::World;

    static QStringList answersIn(AppFixture& app) {
        return app.recorded("SELECT skill, item, correct, helped FROM answers ORDER BY position")
            .replaceInStrings(QRegularExpression(":[^|]*"), "");
    }

    static QString plainText(const AppFixture& app, const QString& name) {
        return app.text(name).remove(u'\u2066').remove(u'\u2069').replace(u'\u00a0', u' ');
    }

    // A lens of 3 is to go between a laser of 6 and its crystal.
    static void layOut(AppFixture& app, ForgePlayer& player) {
        app.press("sketch-mode");
        player.tap(6);
        for (const char* key : {"palette", "choose-lens", "numberMore"})
            app.press(key);
        player.tap(8);
        app.press("palette");
        app.press("choose-crystal");
        player.tap(10);
        app.press("tool-tray");
        QVERIFY(app.text("advice").startsWith("It works!"));
        player.tap(8);
        app.advance(500);
    }

private slots:
    void aLevelOfEachWorldIsWonByTouch() {
        AppFixture app;
        ForgePlayer player(app);
        player.openMenu();
        player.openAllWorlds();
        QStringList expected;
        for (const World world : photon::forge::allWorlds()) {
            const int number = 4 + (static_cast<int>(world) % 6);
            player.openLevel(world, number);
            player.solve();
            QCOMPARE(player.model().forgeModel()->summary().stars, 3);
            expected << QString("light.%1|level %1-%2|1|0").arg(snapshot::textOf(world)).arg(number);
            player.leaveLevel();
        }
        QCOMPARE(answersIn(app), expected);
    }

    void theLightShowsItsNumbersAndTheResultsItsSum() {
        AppFixture app;
        ForgePlayer player(app);
        player.openMenu();
        app.press("worlds-mode");
        player.openLevel(World::Lenses, 2);
        QVERIFY(app.shows("level-grid"));
        player.pressLevel(1);
        player.put(player.trial().state().puzzle.answer.front());
        QCOMPARE(app.item("strength")->childItems().first()->property("text"), "12");
        player.awaitResults();
        QCOMPARE(plainText(app, "workings"), "3 × 4 = 12");
        app.press("resultsMain");
        QCOMPARE(app.text("levelTitle"), "2. Factors with lenses");
    }

    void aPieceIsDraggedFromTheTray() {
        AppFixture app;
        ForgePlayer player(app);
        player.openMenu();
        app.press("worlds-mode");
        player.openLevel(World::Lenses, 1);
        for (const QPointF end :
             {app.centre("advice"), player.centreOf(player.trial().state().puzzle.answer.front().cell)}) {
            QVERIFY(player.trial().board().empty() && app.shows("pointingHand"));
            app.drag(app.centre("stock-0"), end);
        }
        QVERIFY(player.trial().isWon() && !app.shows("pointingHand"));
    }

    void beatingAWorldLeadsOnToTheNext() {
        AppFixture app;
        ForgePlayer player(app);
        player.openMenu();
        app.press("worlds-mode");
        player.openLevel(World::Lenses, 1);
        for (int level = 1; level <= photon::forge::levelsInAWorld; ++level) {
            player.solve();
            app.press("resultsMain");
        }
        QCOMPARE(app.text("levelTitle"), "1. Halves and thirds");
        player.leaveLevel();
        QVERIFY(findAll(app.item("world-lenses"), "won").size() == 1 &&
                app.item("world-halves")->property("primary").toBool());
    }

    void aMissIsRecordedOnceAndOutlastsARelaunch() {
        AppFixture app;
        ForgePlayer player(app);
        player.openMenu();
        app.press("worlds-mode");
        player.openLevel(World::Coordinates, 1);
        player.plot({6, 6});
        QVERIFY(app.shows("missed"));
        app.relaunch();
        app.press("game-photon");
        app.press("resume");
        player.solve();
        QCOMPARE(player.model().forgeModel()->summary().stars, 2);
        QCOMPARE(answersIn(app), QStringList{"light.coordinates|level coordinates-1|0|0"});
    }

    void guessingAndGivingUpAreRecordedWithTheirSums() {
        AppFixture app;
        ForgePlayer player(app);
        player.openMenu();
        player.openAllWorlds();
        for (const int guesses : {2, 1, 0}) {
            player.openLevel(World::Dimmers, 2);
            const photon::forge::Placed right = player.trial().state().puzzle.answer.front();
            for (int guess = 1; guess <= guesses; ++guess)
                player.put({right.cell, (right.stock + guess) % 3});
            if (guesses != 1)
                player.solve();
            QCOMPARE(player.trial().stars(), guesses == 2 ? 2 : 3);
            player.leaveLevel();
        }
        const QStringList answers =
            app.recorded("SELECT item, correct, given FROM answers ORDER BY position");
        QCOMPARE(answers.filter("level dimmers-2: 21 → 15|0|21 − ").size(), 2);
        QCOMPARE(answers.mid(2), QStringList{"level dimmers-2: 21 → 15|1|21 − 6 = 15"});
    }

    void hintsAloneWinWithOneSwitch() {
        AppFixture app({.supports = {.noClocks = true, .calm = true, .oneSwitch = true}});
        ForgePlayer player(app);
        SwitchPlayer pupil(app);
        player.openMenu();
        app.press("worlds-mode");
        player.openLevel(World::Symmetry, 1);
        for (int hints = 0; !player.trial().isWon(); ++hints) {
            QVERIFY(hints < 5);
            pupil.choose("hint");
            pupil.choose(app.centre(app.shows("hintMark") ? "hintMark" : "fire"));
        }
        QCOMPARE(answersIn(app), QStringList{"light.symmetry|level symmetry-1|1|1"});
    }

    void theSecondEndlessKeepsItsOwnHighScore() {
        AppFixture app;
        ForgePlayer player(app);
        player.openMenu();
        app.press("worlds-mode");
        app.press("numbers-mode");
        for (int wave = 1; wave <= 3; ++wave) {
            player.solve();
            app.press("resultsMain");
        }
        app.relaunch();
        for (const char* key : {"game-photon", "resume", "endless-quit", "endless-quit"})
            app.press(key);
        app.advance(1000);
        QCOMPARE(app.item("endless-high-score")->property("value"), "900");
        QVERIFY(player.model().records()->highScore() == 0 && answersIn(app).size() == 3);
    }

    void aLayoutWithNumbersTravelsAsACodeAndAsAClassPuzzle() {
        AppFixture app;
        ForgePlayer player(app);
        player.openMenu();
        app.press("worlds-mode");
        layOut(app, player);
        QCOMPARE(app.text("advice"), "It can be won!\nPar is 1.");
        app.press("showCode");
        const QString code = app.text("levelCode");
        for (const char* key : {"closeSheet", "keepForClass", "clear", "back-to-modes", "back-to-modes",
                                "classPuzzles", "classPuzzle-1"})
            app.press(key);
        player.solve();
        QCOMPARE(plainText(app, "workings"), "6 × 3 = 18");
        QCOMPARE(player.model().classPuzzles()->cards().first().stars, 3);
        player.leaveLevel();
        for (const char* key : {"workshop-mode", "enterCode"})
            app.press(key);
        player.typeCode(code);
        app.press("accept");
        QVERIFY(app.shows("stocked") && app.text("advice") == "This puzzle is kept for the class.");
    }

    void whatWasStoredOpens() {
        AppFixture app;
        const QJsonObject stored =
            QJsonDocument::fromJson(readFile(sourcePath("tests/fixtures/worlds-and-ladder.json"))).object();
        app.recordsOf(guestPupil)
            ->put(GameModel::saveKey("photon"), {2, {{"round", "r"}, {"game", stored["photon"]}}});
        app.recordsOf(guestPupil)
            ->put({Shelf::Saves, "photon/sketch"}, {1, stored["photon/sketch"].toObject()});
        ForgePlayer player(app);
        player.openMenu();
        app.press("resume");
        player.put({2, 0, 1});
        QVERIFY(player.trial().isWon() && player.model().forgeModel()->summary().runScore == 1100);
        player.model().sketch()->open();
        QCOMPARE(player.model().sketch()->tray().first().name, "Lens ×3");
    }

    void aWorldsCodeOpensALockedLevelAndEarnsNothing() {
        AppFixture app;
        ForgePlayer player(app);
        player.openMenu();
        app.press("enterCode");
        player.typeCode(QString::fromStdString(photon::forge::worldLevel({World::Order, 3})->puzzle.code));
        app.press("accept");
        QCOMPARE(app.text("levelTitle"), "3. Operations in order");
        player.solve();
        QCOMPARE(player.model().forgeModel()->records()->recordOf("order-3").stars, 0);
    }
};

NUMBERYARD_SUITE(WorldsPlayTest)
#include "worlds_play_test.moc"
