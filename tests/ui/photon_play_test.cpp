#include "games/photon/words/campaign.h"
#include "support/files.h"
#include "support/photon_player.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::photon;
using namespace numberyard::test;

namespace {

int figure(const Rig& rig, const QString& name) {
    return rig.item(name)->property("value").toInt();
}

qsizetype count(const Rig& rig, const QString& name) {
    return findAll(rig.item("bench"), name).size();
}

qsizetype openLevels(const Rig& rig) {
    return std::ranges::count_if(findAll(rig.item("level-grid"), "level-button"), &QQuickItem::isEnabled);
}

// Qt hands a moving touch on with the next frame.
void slide(Rig& rig, int finger, QPointF position) {
    rig.hands().slide(finger, position);
    rig.render();
}

void winWaves(Rig& rig, PhotonPlayer& player, int waves) {
    for (int wave = 0; wave < waves; ++wave) {
        player.win();
        rig.press("resultsMain");
    }
}

} // namespace

class PhotonPlayTest : public Suite {
    Q_OBJECT

private slots:
    void aFirstLaunchReachesAPuzzleInThreeTaps() {
        Rig rig;
        rig.press("game-photon");
        QVERIFY(rig.shows("ghostHand") && !rig.item("piece-target")->property("lit").toBool());
        rig.advance(4600);
        QVERIFY(rig.item("piece-target")->property("lit").toBool());
        rig.press("closeHelp");
        rig.press("nextLevel");
        QCOMPARE(rig.text("levelTitle"), "1. First Light");
        rig.press("game-help-button");
        QVERIFY(rig.shows("demonstration"));
    }

    void allTwentyLevelsAreWonInOrder() {
        Rig rig({.supports = {.calm = true}});
        PhotonPlayer player(rig);
        player.openMenu();
        QCOMPARE(rig.item("campaign-mode")->property("note").toString(), "20 levels");
        rig.press("campaign-mode");
        player.pressLevel(2);
        QCOMPARE(openLevels(rig), 1);
        player.pressLevel(1);
        for (const CampaignLevel& level : campaign()) {
            QVERIFY(rig.text("levelTitle").endsWith(level.title()) && player.mirrors().empty());
            player.place(level.puzzle.solution);
            player.awaitResults();
            QCOMPARE(rig.item("stars")->property("landed").toInt(), 3);
            QCOMPARE(figure(rig, "points"), 400);
            rig.press(level.puzzle.id == 5 || level.puzzle.id == 20 ? "resultsMenu" : "resultsMain");
            if (level.puzzle.id == 5) {
                QCOMPARE(openLevels(rig), 6);
                player.pressLevel(6);
            }
        }
        QCOMPARE(rig.text("total-score"), "Score: 8000 of 8000");
        rig.press("back-to-modes");
        QVERIFY(rig.shows("endless-mode"));
        const QStringList answers =
            rig.recorded("SELECT skill, item, given, correct, helped FROM answers ORDER BY position");
        QCOMPARE(answers.size(), 20);
        QCOMPARE(answers.first(), "reflect.plan|level first-light|1|1|0");
    }

    void noMirrorSurvivesAChangeOfLevel() {
        Rig rig;
        PhotonPlayer player(rig);
        player.openMenu();
        player.openLevel(4);
        const auto litter = [&] {
            for (int cell = 0; player.mirrors().size() < 2; ++cell)
                player.tap(cell);
        };
        litter();
        rig.hands().land(1, player.centreOf(player.mirrors().front().cell));
        slide(rig, 1, player.centreOf(player.cellAt(0, 5)));
        rig.press("menu");
        player.pressLevel(5);
        rig.hands().lift(1);
        rig.press("undo");
        QVERIFY(player.mirrors().empty() && player.round().mirrors().empty());
        player.win();
        rig.press("resultsSide");
        QVERIFY(player.mirrors().empty());
        litter();
        for (const char* key : {"pause", "giveUp", "giveUp", "back-to-modes", "endless-mode"})
            rig.press(key);
        QVERIFY(player.mirrors().empty());
    }

    void aLevelLeftForTheGridIsKept() {
        Rig rig;
        PhotonPlayer player(rig);
        player.openMenu();
        rig.press("nextLevel");
        player.tap(6);
        rig.press("hint");
        rig.press("menu");
        rig.relaunch();
        player.openMenu();
        rig.press("nextLevel");
        QVERIFY(player.mirrors().size() == 1 && player.round().score().stars == 2);
        rig.press("pause");
        rig.giveUp();
        player.pressLevel(1);
        QVERIFY(player.mirrors().empty());
    }

    void theResultsCardCanBePutAsideAndHurried() {
        Rig rig;
        PhotonPlayer player(rig);
        player.openMenu();
        rig.press("nextLevel");
        player.place(Mirrors(player.puzzle().solution));
        rig.hands().key(Qt::Key_Escape);
        rig.advance(500);
        rig.press("resultsPeek");
        rig.advance(5000);
        QVERIFY(!rig.shows("sheetCard") && player.mirrors().size() == 1);
        rig.press("showResults");
        rig.press("resultsMain");
        QVERIFY(rig.text("levelTitle").startsWith("2."));
    }

    void aWorseWinKeepsTheBestScore() {
        Rig rig;
        PhotonPlayer player(rig);
        player.openMenu();
        rig.press("nextLevel");
        rig.advance(20000);
        QCOMPARE(rig.text("timer"), "0:20");
        player.win();
        QCOMPARE(figure(rig, "points"), 350);
        rig.press("resultsSide");
        rig.press("hint");
        player.win();
        QCOMPARE(figure(rig, "points"), 200);
        rig.press("resultsMenu");
        QCOMPARE(rig.text("total-score"), "Score: 350 of 8000");
    }

    void beamsFollowATapAndADragAtOnce() {
        Rig rig;
        PhotonPlayer player(rig);
        player.openMenu();
        rig.press("nextLevel");
        const int winning = player.puzzle().solution.front().cell;
        QCOMPARE(count(rig, "beam"), 1);
        rig.tapAt(player.centreOf(winning - 1));
        QCOMPARE(count(rig, "beam"), 2);

        Hands& hands = rig.hands();
        const QQuickItem* mirror = rig.item("piece-mirror");
        hands.land(1, player.centreOf(winning - 1));
        slide(rig, 1, player.centreOf(winning));
        QVERIFY(rig.item("piece-target")->property("lit").toBool() && !player.round().isWon());
        QCOMPARE(rig.item("piece-mirror"), mirror);
        hands.cancel();
        QVERIFY((player.mirrors() == Mirrors{{winning - 1, Tilt::Slash}}));

        hands.land(1, player.centreOf(winning - 1));
        slide(rig, 1, player.centreOf(winning));
        rig.press("pause");
        hands.lift(1);
        QVERIFY(!rig.shows("beam") && !rig.shows("piece-target"));
        rig.press("resume");
        QVERIFY((player.mirrors() == Mirrors{{winning - 1, Tilt::Slash}}));

        hands.land(1, player.centreOf(winning - 1));
        slide(rig, 1, player.centreOf(winning));
        hands.lift(1);
        QVERIFY(player.round().isWon());
    }

    void aTapCountsOnceAmongOtherFingers() {
        Rig rig;
        PhotonPlayer player(rig);
        player.openMenu();
        player.openLevel(20);
        const std::vector<int> free = player.round().level().cellsOf(Kind::Empty);
        Hands& hands = rig.hands();
        hands.land(8, player.centreOf(free[30]), {160, 140});
        hands.land(1, player.centreOf(free[0]));
        hands.land(2, player.centreOf(free[0]) + QPointF(5, 5));
        hands.land(3, player.centreOf(free[20]));
        hands.land(4, player.centreOf(free[40]));
        rig.advance(2000);
        slide(rig, 3, player.centreOf(free[20]) + QPointF(0, 30));
        slide(rig, 4, player.centreOf(free[60]));
        for (const int finger : {1, 2, 3, 4, 8})
            hands.lift(finger);
        QVERIFY((player.mirrors() == Mirrors{{free[0], Tilt::Slash}, {free[20], Tilt::Slash}}));
        for (const auto& [key, mirrors] :
             {std::pair{"undo", 1U}, {"redo", 2U}, {"clear", 0U}, {"undo", 2U}}) {
            rig.press(key);
            QCOMPARE(player.mirrors().size(), mirrors);
        }
    }

    void aLevelIsWonByMouseByKeyboardAndByTheLowPad() {
        for (const Input input : {Input::Mouse, Input::Keyboard, Input::Touch}) {
            Rig rig({.input = input});
            PhotonPlayer player(rig);
            rig.application().shell().preferences()->setLowReach(input == Input::Touch);
            player.openMenu();
            rig.press("nextLevel");
            const int winning = player.puzzle().solution.front().cell;
            if (input == Input::Mouse) {
                rig.hands().pressMouse(player.centreOf(winning));
                rig.hands().releaseMouse(player.centreOf(winning));
            }
            rig.hands().key(Qt::Key_Tab);
            const auto steer = [&](const char* way, Qt::Key key, int times) {
                for (; times > 0 && input != Input::Mouse; --times)
                    input == Input::Touch ? rig.hit(QString("cursor-") + way) : rig.hands().key(key);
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
        Rig rig({.supports = {.calm = true}});
        PhotonPlayer player(rig);
        player.openMenu();
        player.openLevel(19);
        for (int cell = 0; cell < 49; cell += 2)
            player.tap(cell);
        QSet<QString> said;
        for (int taps = 0; !player.round().isWon(); ++taps) {
            QVERIFY(taps < 60);
            if (!rig.shows("hintMark"))
                rig.press("hint");
            said << rig.text("advice");
            rig.tapAt(rig.centre("hintMark"));
            rig.advance(100);
        }
        QCOMPARE(said, (QSet<QString>{"Take this mirror away.", "Try a mirror here.", "Turn this mirror."}));
    }

    void theWinLightsTheLabOnItsChord() {
        Rig rig;
        PhotonPlayer player(rig);
        player.openMenu();
        rig.press("nextLevel");
        rig.advance(1000);
        const auto brightness = [&rig] {
            return rig.screenshot()
                .copy(850, 100, 150, 200)
                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixelColor(0, 0)
                .lightness();
        };
        const int dark = brightness();
        player.place(Mirrors(player.puzzle().solution));
        QCOMPARE(rig.audio().sounds.mid(rig.audio().sounds.size() - 2),
                 (QStringList{"photon/sounds/lit-1", "photon/sounds/win"}));
        rig.advance(300);
        QCOMPARE(brightness(), dark);
        rig.advance(500);
        QVERIFY(brightness() > dark + 40 && !rig.shows("resultsMain"));
    }

    void theHighScoreOutlastsARestartAndLeavesTheCampaignAlone() {
        Rig rig({.supports = {.calm = true}});
        PhotonPlayer player(rig);
        player.openMenu();
        rig.press("nextLevel");
        player.win();
        for (const char* key : {"resultsMenu", "back-to-modes", "endless-mode"})
            rig.press(key);
        winWaves(rig, player, 7);
        QCOMPARE(rig.text("endless-wave"), "Wave 8");
        QCOMPARE(rig.text("endless-score"), "2800");
        QCOMPARE(player.round().level().size(), 10);
        rig.press("endless-quit");
        QVERIFY(rig.text("endless-quit") == "End the run?" && !rig.shows("endless-game-over"));
        rig.press("endless-quit");
        QVERIFY(rig.shows("endless-game-over"));
        QCOMPARE((QList{figure(rig, "endless-final-score"), figure(rig, "endless-waves-reached"),
                        figure(rig, "endless-high-score")}),
                 (QList{2800, 8, 2800}));

        rig.press("endless-play-again");
        QCOMPARE(rig.text("endless-wave") + ' ' + rig.text("endless-score"), "Wave 1 0");
        player.win();
        rig.press("endless-quit");
        QCOMPARE((QList{figure(rig, "endless-final-score"), figure(rig, "endless-high-score")}),
                 (QList{400, 2800}));
        rig.press("endless-back-to-menu");

        rig.relaunch();
        player.openMenu();
        QCOMPARE(rig.text("endless-high-score-preview"), "High score: 2800");
        rig.press("options");
        QVERIFY(rig.text("highScoreDetails").startsWith("High score: 2800, at wave 8, on 2"));
        for (const char* key : {"clearHighScore", "confirmClear", "closeOptions"})
            rig.press(key);
        QCOMPARE(rig.text("endless-high-score-preview"), "No high score yet");
        rig.press("campaign-mode");
        QCOMPARE(rig.text("total-score"), "Score: 400 of 8000");
        QCOMPARE(openLevels(rig), 2);
    }

    void aRunHasThreeHintsAndResumesAnywhere() {
        Rig rig({.supports = {.calm = true}});
        PhotonPlayer player(rig);
        player.openMenu();
        rig.press("endless-mode");
        for (int wave = 1; wave <= 4; ++wave) {
            rig.press("hint");
            QCOMPARE(rig.shows("hintMark"), wave <= 3);
            player.win();
            rig.relaunch();
            rig.press("game-photon");
            rig.press("resume");
            player.awaitResults();
            rig.press("resultsMain");
        }
        player.place({player.puzzle().solution.front()});
        rig.press("pause");
        const State before = player.round().state();
        rig.relaunch();
        rig.press("game-photon");
        QVERIFY(player.round().state() == before && rig.shows("pauseSheet"));
        rig.press("clock-switch");
        rig.press("resume");
        QCOMPARE(rig.text("endless-score"), "1000");
        QVERIFY(player.mirrors().size() == 1 && !rig.shows("timer"));
    }

    void recordsOfFormat2OpenWhole() {
        const QTemporaryDir folder;
        installFixture("photon-v2.sqlite", folder.path());
        Rig rig({.dataFolder = folder.path()});
        PhotonPlayer player(rig);
        rig.press("game-photon");
        rig.press("resume");
        QVERIFY(rig.text("levelTitle").startsWith("2.") && player.mirrors().size() == 1);
        rig.press("undo");
        player.win();
        const RecordsModel& records = *player.model().records();
        QVERIFY(records.cards().last().open && records.highScore() == 400 &&
                records.cards().first().stars == 3);
        for (const char* key : {"resultsMenu", "back-to-modes", "workshop-mode"})
            rig.press(key);
        QCOMPARE(count(rig, "piece-source"), 1);
    }
};

NUMBERYARD_SUITE(PhotonPlayTest)
#include "photon_play_test.moc"
