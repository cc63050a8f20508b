#include "devices/folders.h"
#include "games/race/window/race_player.h"
#include "support/files.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

class ShellTest : public Suite {
    Q_OBJECT

    // A running animation costs CPU even if it changes nothing, so both are checked.
    static bool isStill(AppFixture& app) {
        const QImage before = app.screenshot();
        app.advance(1300);
        const auto moving = [](const QObject* object) {
            return (object->inherits("QQuickAbstractAnimation") || object->inherits("QQmlTimer")) &&
                   object->property("running").toBool() && !object->property("paused").toBool();
        };
        return !app.ticker().isRunning() && app.screenshot() == before &&
               std::ranges::none_of(app.window()->findChildren<QObject*>(), moving);
    }

    static void expectNoticeThenPlay(const QString& dataFolder, const QString& words) {
        AppFixture app({.dataFolder = dataFolder});
        QVERIFY2(app.text("noticeText").contains(words), qPrintable(app.text("noticeText")));
        QVERIFY(app.text("noticeText").contains(QDir::toNativeSeparators(dataFolder)));
        app.press("closeNotice");
        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance");
        player.playToResults();
        QVERIFY(!app.shows("noticeSheet"));
        app.press("resultsHome");
        app.press("notice");
        QVERIFY(app.shows("noticeText"));
    }

private slots:
    void aGameIsMadeUnseenWhileItsCardIsHeld() {
        AppFixture app;
        const ShellModel& shell = app.application().shell();
        const QImage home = app.screenshot();
        const QStringList events = app.recorded("SELECT count(*) FROM events");
        for (const GameDescriptor& game : shell.games()) {
            app.hands().land(0, app.centre("game-" + game.id));
            app.advance(40);
            app.advance(1500);
            QVERIFY(shell.loadedGame() && !shell.game());
            app.hands().cancel();
            app.advance(500);
            QVERIFY(!shell.loadedGame());
            QCOMPARE(app.screenshot(), home);
        }
        QCOMPARE(QSet(app.audio().sounds.begin(), app.audio().sounds.end()),
                 QSet<QString>{"common/sounds/tap"});
        QCOMPARE(app.recorded("SELECT count(*) FROM events"), events);

        app.hands().land(0, app.centre("game-soroban"));
        app.advance(40);
        app.advance(40);
        const GameModel* made = shell.loadedGame();
        app.hands().lift(0);
        QVERIFY(made && shell.game() == made);
        app.advance(1000);
        app.press("closeHelp");
        QVERIFY(!made->helping());
    }

    void aSecondFingerOpensItsOwnGame() {
        AppFixture app;
        app.hands().land(1, app.centre("game-soroban"));
        app.advance(40);
        app.advance(40);
        app.press("game-photon");
        QCOMPARE(app.application().shell().gameView().fileName(), "PhotonGame.qml");
    }

    void menusAreStillAndAmbientMotionStops() {
        AppFixture app;
        RacePlayer player(app);
        QVERIFY(isStill(app));
        app.press("game-race");
        QVERIFY(!isStill(app));
        app.advance(58000);
        QVERIFY(isStill(app));
        app.press("closeHelp");
        QVERIFY(isStill(app));
        for (const QString style : {"endurance", "survival", "sprint"}) {
            player.start(style);
            player.answer(true, 2000);
            app.press("pause");
            app.advance(1000);
            QVERIFY2(isStill(app), qPrintable(style));
            app.giveUp();
        }
        player.start("endurance");
        player.playToResults();
        app.advance(5000);
        QVERIFY(isStill(app));
    }

    void muteIsAlwaysOneTapAwayAndIsRemembered() {
        AppFixture app;
        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance");
        app.press("pause");
        app.press("mute");
        app.relaunch();
        app.audio().sounds.clear();
        app.press("game-race");
        app.press("resume");
        player.answer(true);
        QVERIFY(app.audio().sounds.isEmpty());
        app.press("mute");
        player.answer(true);
        QCOMPARE(app.audio().sounds, QStringList{"race/sounds/right-2"});
    }

    void losingFocusPauses() {
        AppFixture app;
        RacePlayer player(app);
        player.openSetUp();
        player.start("sprint");
        QWindow other;
        other.show();
        other.requestActivate();
        QTRY_VERIFY(player.model().paused());
    }

    void helpPausesAndLeadsBackToThePauseMenu() {
        AppFixture app;
        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance");
        app.press("help");
        QVERIFY(player.model().paused() && !app.shows("question") && !app.shows("pauseSheet"));
        app.press("closeHelp");
        QVERIFY(app.shows("pauseSheet"));
    }

    void helpIsOneTapAwayFromEveryDialog() {
        AppFixture app;
        RacePlayer player(app);
        const auto helpAndBack = [&app](const QString& dialog) {
            app.press("help");
            QVERIFY(app.shows("demonstration") && !app.shows(dialog));
            app.press("closeHelp");
            QVERIFY(app.shows(dialog));
        };
        player.openSetUp();
        app.press("options");
        helpAndBack("optionsSheet");
        app.press("closeOptions");
        player.start("survival");
        app.press("pause");
        helpAndBack("pauseSheet");
        app.press("resume");
        app.press("finish");
        player.awaitResults();
        helpAndBack("resultsSheet");
    }

    void backPausesAndThenGoesUp() {
        AppFixture app;
        RacePlayer player(app);
        const auto back = [&app](int key = Qt::Key_Escape) {
            app.hands().key(key);
            app.advance(500);
        };
        app.press("settings");
        app.press("about");
        back();
        QVERIFY(app.shows("settingsSheet"));
        back();
        player.openSetUp();
        app.press("options");
        app.press("help");
        back();
        QVERIFY(!app.shows("closeHelp") && app.shows("optionsSheet"));
        back();
        QVERIFY(!app.shows("optionsSheet"));
        player.start("endurance");
        back(Qt::Key_Back);
        QVERIFY(app.shows("pauseSheet"));
        back(Qt::Key_Back);
        QVERIFY(app.shows("game-race"));
    }

    void enterAloneReachesAQuestionAndArrowsMoveByGroup() {
        AppFixture app;
        const auto type = [&app](int key) {
            app.hands().key(key);
            app.advance(500);
        };
        type(Qt::Key_Return);
        type(Qt::Key_Return);
        for (const int key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Enter})
            type(key);
        QVERIFY(app.item("set-ten")->property("checked").toBool());
        type(Qt::Key_Down);
        type(Qt::Key_Return);
        app.advance(4000);
        QVERIFY(RacePlayer(app).shownSum().endsWith("= 10"));
    }

    void aDamagedDatabaseEndsInOneMessageAndAWorkingGame() {
        const QTemporaryDir folder;
        Tablet(folder.path()).play(guestPupil, 7, 1);
        writeFile(recordsIn(folder.path()), "spoiled");
        expectNoticeThenPlay(folder.path(), "rebuilt from the last backup");
        QCOMPARE(query(recordsIn(folder.path()), "SELECT count(*) FROM rounds"), QStringList{"2"});
    }

    void aNewerDatabaseEndsInOneMessageAndAWorkingGame() {
        const QTemporaryDir folder;
        Tablet(folder.path()).settle();
        query(recordsIn(folder.path()), "PRAGMA user_version = 99");
        expectNoticeThenPlay(folder.path(), "newer Numberyard");
    }

    void anUnwritableFolderEndsInOneMessageAndAWorkingGame() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("file"), "");
        expectNoticeThenPlay(folder.filePath("file/<b>data"), "Nothing is being saved");
    }

    void supportsReachTheTheme() {
        const auto home = [](Supports supports) { return AppFixture({.supports = supports}).screenshot(); };
        const QImage plain = home({});
        QVERIFY(home({.largeText = true}) != plain);
        QVERIFY(home({.highContrast = true}) != plain);
        QVERIFY(AppFixture({.supports = {.leftHanded = true}}).centre("mute").x() < 100);
    }
};

NUMBERYARD_SUITE(ShellTest)
#include "shell_test.moc"
