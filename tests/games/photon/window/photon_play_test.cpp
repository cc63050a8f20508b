#include "devices/folders.h"
#include "games/photon/window/photon_player.h"
#include "games/photon/words/campaign.h"
#include "support/files.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::photon;
using namespace numberyard::test;

namespace {

int figure(const AppFixture& app, const QString& name) {
    return app.item(name)->property("value").toInt();
}

qsizetype count(const AppFixture& app, const QString& name) {
    return findAll(app.item("bench"), name).size();
}

qsizetype openLevels(const AppFixture& app) {
    return std::ranges::count_if(findAll(app.item("level-grid"), "level-button"), &QQuickItem::isEnabled);
}

// Qt hands a moving touch on with the next frame.
void slide(AppFixture& app, int finger, QPointF position) {
    app.hands().slide(finger, position);
    app.render();
}

void winWaves(AppFixture& app, PhotonPlayer& player, int waves) {
    for (int wave = 0; wave < waves; ++wave) {
        player.win();
        app.press("resultsMain");
    }
}

} // namespace

class PhotonPlayTest : public Suite {
    Q_OBJECT

private slots:
    void aFirstLaunchReachesAPuzzleInThreeTaps() {
        AppFixture app;
        app.press("game-photon");
        QVERIFY(app.shows("ghostHand") && !app.item("piece-target")->property("lit").toBool());
        app.advance(4600);
        QVERIFY(app.item("piece-target")->property("lit").toBool());
        app.press("closeHelp");
        app.press("nextLevel");
        QCOMPARE(app.text("levelTitle"), "1. First Light");
        app.press("game-help-button");
        QVERIFY(app.shows("demonstration"));
    }

    void allTwentyLevelsAreWonInOrder() {
        AppFixture app({.supports = {.calm = true}});
        PhotonPlayer player(app);
        player.openMenu();
        QCOMPARE(app.item("campaign-mode")->property("note").toString(), "20 levels");
        app.press("campaign-mode");
        player.pressLevel(2);
        QCOMPARE(openLevels(app), 1);
        player.pressLevel(1);
        for (const CampaignLevel& level : campaign()) {
            QVERIFY(app.text("levelTitle").endsWith(level.title()) && player.mirrors().empty());
            player.place(level.puzzle.solution);
            player.awaitResults();
            QCOMPARE(app.item("stars")->property("landed").toInt(), 3);
            QCOMPARE(figure(app, "points"), 400);
            app.press(level.puzzle.id == 5 || level.puzzle.id == 20 ? "resultsMenu" : "resultsMain");
            if (level.puzzle.id == 5) {
                QCOMPARE(openLevels(app), 6);
                player.pressLevel(6);
            }
        }
        QCOMPARE(app.text("total-score"), "Score: 8000 of 8000");
        app.press("back-to-modes");
        QVERIFY(app.shows("endless-mode"));
        const QStringList answers =
            app.recorded("SELECT skill, item, given, correct, helped FROM answers ORDER BY position");
        QCOMPARE(answers.size(), 20);
        QCOMPARE(answers.first(), "reflect.plan|level first-light|1|1|0");
    }

    void noMirrorSurvivesAChangeOfLevel() {
        AppFixture app;
        PhotonPlayer player(app);
        player.openMenu();
        player.openLevel(4);
        const auto litter = [&] {
            for (int cell = 0; player.mirrors().size() < 2; ++cell)
                player.tap(cell);
        };
        litter();
        app.hands().land(1, player.centreOf(player.mirrors().front().cell));
        slide(app, 1, player.centreOf(player.cellAt(0, 5)));
        app.press("menu");
        player.pressLevel(5);
        app.hands().lift(1);
        app.press("undo");
        QVERIFY(player.mirrors().empty() && player.round().mirrors().empty());
        player.win();
        app.press("resultsSide");
        QVERIFY(player.mirrors().empty());
        litter();
        for (const char* key : {"pause", "giveUp", "giveUp", "back-to-modes", "endless-mode"})
            app.press(key);
        QVERIFY(player.mirrors().empty());
    }

    void aLevelLeftForTheGridIsKept() {
        AppFixture app;
        PhotonPlayer player(app);
        player.openMenu();
        app.press("nextLevel");
        player.tap(6);
        app.press("hint");
        app.press("menu");
        app.relaunch();
        player.openMenu();
        app.press("nextLevel");
        QVERIFY(player.mirrors().size() == 1 && player.round().score().stars == 2);
        app.press("pause");
        app.giveUp();
        player.pressLevel(1);
        QVERIFY(player.mirrors().empty());
    }

    void theResultsCardCanBePutAsideAndHurried() {
        AppFixture app;
        PhotonPlayer player(app);
        player.openMenu();
        app.press("nextLevel");
        player.place(Mirrors(player.puzzle().solution));
        app.hands().key(Qt::Key_Escape);
        app.advance(500);
        app.press("resultsPeek");
        app.advance(5000);
        QVERIFY(!app.shows("sheetCard") && player.mirrors().size() == 1);
        app.press("showResults");
        app.press("resultsMain");
        QVERIFY(app.text("levelTitle").startsWith("2."));
    }

    void aWorseWinKeepsTheBestScore() {
        AppFixture app;
        PhotonPlayer player(app);
        player.openMenu();
        app.press("nextLevel");
        app.advance(20000);
        QCOMPARE(app.text("timer"), "0:20");
        player.win();
        QCOMPARE(figure(app, "points"), 350);
        app.press("resultsSide");
        app.press("hint");
        player.win();
        QCOMPARE(figure(app, "points"), 200);
        app.press("resultsMenu");
        QCOMPARE(app.text("total-score"), "Score: 350 of 8000");
    }

    void beamsFollowATapAndADragAtOnce() {
        AppFixture app;
        PhotonPlayer player(app);
        player.openMenu();
        app.press("nextLevel");
        const int winning = player.puzzle().solution.front().cell;
        QCOMPARE(count(app, "beam"), 1);
        app.tapAt(player.centreOf(winning - 1));
        QCOMPARE(count(app, "beam"), 2);

        Hands& hands = app.hands();
        const QQuickItem* mirror = app.item("piece-mirror");
        hands.land(1, player.centreOf(winning - 1));
        slide(app, 1, player.centreOf(winning));
        QVERIFY(app.item("piece-target")->property("lit").toBool() && !player.round().isWon());
        QCOMPARE(app.item("piece-mirror"), mirror);
        hands.cancel();
        QVERIFY((player.mirrors() == Mirrors{{winning - 1, Tilt::Slash}}));

        hands.land(1, player.centreOf(winning - 1));
        slide(app, 1, player.centreOf(winning));
        app.press("pause");
        hands.lift(1);
        QVERIFY(!app.shows("beam") && !app.shows("piece-target"));
        app.press("resume");
        QVERIFY((player.mirrors() == Mirrors{{winning - 1, Tilt::Slash}}));

        hands.land(1, player.centreOf(winning - 1));
        slide(app, 1, player.centreOf(winning));
        hands.lift(1);
        QVERIFY(player.round().isWon());
    }

    void aTapCountsOnceAmongOtherFingers() {
        AppFixture app;
        PhotonPlayer player(app);
        player.openMenu();
        player.openLevel(20);
        const std::vector<int> free = player.round().level().cellsOf(Kind::Empty);
        Hands& hands = app.hands();
        hands.land(8, player.centreOf(free[30]), {160, 140});
        hands.land(1, player.centreOf(free[0]));
        hands.land(2, player.centreOf(free[0]) + QPointF(5, 5));
        hands.land(3, player.centreOf(free[20]));
        hands.land(4, player.centreOf(free[40]));
        app.advance(2000);
        slide(app, 3, player.centreOf(free[20]) + QPointF(0, 30));
        slide(app, 4, player.centreOf(free[60]));
        for (const int finger : {1, 2, 3, 4, 8})
            hands.lift(finger);
        QVERIFY((player.mirrors() == Mirrors{{free[0], Tilt::Slash}, {free[20], Tilt::Slash}}));
        for (const auto& [key, mirrors] :
             {std::pair{"undo", 1U}, {"redo", 2U}, {"clear", 0U}, {"undo", 2U}}) {
            app.press(key);
            QCOMPARE(player.mirrors().size(), mirrors);
        }
    }

    void aLevelIsWonByMouseByKeyboardAndByTheLowPad() {
        for (const Input input : {Input::Mouse, Input::Keyboard, Input::Touch}) {
            AppFixture app({.input = input});
            PhotonPlayer player(app);
            app.application().shell().preferences()->setLowReach(input == Input::Touch);
            player.openMenu();
            app.press("nextLevel");
            const int winning = player.puzzle().solution.front().cell;
            if (input == Input::Mouse) {
                app.hands().pressMouse(player.centreOf(winning));
                app.hands().releaseMouse(player.centreOf(winning));
            }
            app.hands().key(Qt::Key_Tab);
            const auto steer = [&](const char* way, Qt::Key key, int times) {
                for (; times > 0 && input != Input::Mouse; --times)
                    input == Input::Touch ? app.hit(QString("cursor-") + way) : app.hands().key(key);
            };
            steer("left", Qt::Key_Left, 9);
            steer("up", Qt::Key_Up, 9);
            steer("right", Qt::Key_Right, winning % 5);
            steer("down", Qt::Key_Down, winning / 5);
            steer("here", Qt::Key_Space, 1);
            QVERIFY(player.round().isWon());
        }
    }

    void followingTheHintsOnScreenWins() {
        AppFixture app({.supports = {.calm = true}});
        PhotonPlayer player(app);
        player.openMenu();
        player.openLevel(19);
        for (int cell = 0; cell < 49; cell += 2)
            player.tap(cell);
        QSet<QString> said;
        for (int taps = 0; !player.round().isWon(); ++taps) {
            QVERIFY(taps < 60);
            if (!app.shows("hintMark"))
                app.press("hint");
            said << app.text("advice");
            app.tapAt(app.centre("hintMark"));
            app.advance(100);
        }
        QCOMPARE(said, (QSet<QString>{"Take this mirror away.", "Try a mirror here.", "Turn this mirror."}));
    }

    void theWinLightsTheLabOnItsChord() {
        AppFixture app;
        PhotonPlayer player(app);
        player.openMenu();
        app.press("nextLevel");
        app.advance(1000);
        const auto brightness = [&app] {
            return app.screenshot()
                .copy(850, 100, 150, 200)
                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixelColor(0, 0)
                .lightness();
        };
        const int dark = brightness();
        player.place(Mirrors(player.puzzle().solution));
        QCOMPARE(app.audio().sounds.mid(app.audio().sounds.size() - 2),
                 (QStringList{"photon/sounds/lit-1", "photon/sounds/win"}));
        app.advance(300);
        QCOMPARE(brightness(), dark);
        app.advance(500);
        QVERIFY(brightness() > dark + 40 && !app.shows("resultsMain"));
    }

    void theHighScoreOutlastsARestartAndLeavesTheCampaignAlone() {
        AppFixture app({.supports = {.calm = true}});
        PhotonPlayer player(app);
        player.openMenu();
        app.press("nextLevel");
        player.win();
        for (const char* key : {"resultsMenu", "back-to-modes", "endless-mode"})
            app.press(key);
        winWaves(app, player, 7);
        QCOMPARE(app.text("endless-wave"), "Wave 8");
        QCOMPARE(app.text("endless-score"), "2800");
        QCOMPARE(player.round().level().size(), 10);
        app.press("endless-quit");
        QVERIFY(app.text("endless-quit") == "End the run?" && !app.shows("endless-game-over"));
        app.press("endless-quit");
        QVERIFY(app.shows("endless-game-over"));
        QCOMPARE((QList{figure(app, "endless-final-score"), figure(app, "endless-waves-reached"),
                        figure(app, "endless-high-score")}),
                 (QList{2800, 8, 2800}));

        app.press("endless-play-again");
        QCOMPARE(app.text("endless-wave") + ' ' + app.text("endless-score"), "Wave 1 0");
        player.win();
        app.press("endless-quit");
        QCOMPARE((QList{figure(app, "endless-final-score"), figure(app, "endless-high-score")}),
                 (QList{400, 2800}));
        app.press("endless-back-to-menu");

        app.relaunch();
        player.openMenu();
        QCOMPARE(app.text("endless-high-score-preview"), "High score: 2800");
        app.press("options");
        QVERIFY(app.text("highScoreDetails").startsWith("High score: 2800, at wave 8, on 2"));
        for (const char* key : {"clearHighScore", "confirmClear", "closeOptions"})
            app.press(key);
        QCOMPARE(app.text("endless-high-score-preview"), "No high score yet");
        app.press("campaign-mode");
        QCOMPARE(app.text("total-score"), "Score: 400 of 8000");
        QCOMPARE(openLevels(app), 2);
    }

    void aRunHasThreeHintsAndResumesAnywhere() {
        AppFixture app({.supports = {.calm = true}});
        PhotonPlayer player(app);
        player.openMenu();
        app.press("endless-mode");
        for (int wave = 1; wave <= 4; ++wave) {
            app.press("hint");
            QCOMPARE(app.shows("hintMark"), wave <= 3);
            player.win();
            app.relaunch();
            app.press("game-photon");
            app.press("resume");
            player.awaitResults();
            app.press("resultsMain");
        }
        player.place({player.puzzle().solution.front()});
        app.press("pause");
        const State before = player.round().state();
        app.relaunch();
        app.press("game-photon");
        QVERIFY(player.round().state() == before && app.shows("pauseSheet"));
        app.press("clock-switch");
        app.press("resume");
        QCOMPARE(app.text("endless-score"), "1000");
        QVERIFY(player.mirrors().size() == 1 && !app.shows("timer"));
    }

    void recordsOfFormat2OpenWhole() {
        const QTemporaryDir folder;
        installFixture("photon-v2.sqlite", folder.path());
        AppFixture app({.dataFolder = folder.path()});
        PhotonPlayer player(app);
        app.press("game-photon");
        app.press("resume");
        QVERIFY(app.text("levelTitle").startsWith("2.") && player.mirrors().size() == 1);
        app.press("undo");
        player.win();
        const RecordsModel& records = *player.model().records();
        QVERIFY(records.cards().last().open && records.highScore() == 400 &&
                records.cards().first().stars == 3);
        for (const char* key : {"resultsMenu", "back-to-modes", "workshop-mode"})
            app.press(key);
        QCOMPARE(count(app, "piece-source"), 1);
    }
};

NUMBERYARD_SUITE(PhotonPlayTest)
#include "photon_play_test.moc"
