#include "support/files.h"
#include "support/race_player.h"
#include "support/suite.h"

using namespace numberyard;
using namespace numberyard::test;

class ShellTest : public Suite {
    Q_OBJECT

    // A running animation costs CPU even if it changes nothing, so both are checked.
    static bool isStill(Rig& rig) {
        const QImage before = rig.screenshot();
        rig.advance(1300);
        const auto moving = [](const QObject* object) {
            return (object->inherits("QQuickAbstractAnimation") || object->inherits("QQmlTimer")) &&
                   object->property("running").toBool() && !object->property("paused").toBool();
        };
        return !rig.ticker().isRunning() && rig.screenshot() == before &&
               std::ranges::none_of(rig.window()->findChildren<QObject*>(), moving);
    }

    static void expectNoticeThenPlay(const QString& dataFolder, const QString& words) {
        Rig rig({.dataFolder = dataFolder});
        QVERIFY2(rig.text("noticeText").contains(words), qPrintable(rig.text("noticeText")));
        QVERIFY(rig.text("noticeText").contains(QDir::toNativeSeparators(dataFolder)));
        rig.press("closeNotice");
        RacePlayer player(rig);
        player.openSetUp();
        player.start("endurance");
        player.playToResults();
        QVERIFY(!rig.shows("noticeSheet"));
        rig.press("resultsHome");
        rig.press("notice");
        QVERIFY(rig.shows("noticeText"));
    }

private slots:
    void menusAreStillAndAmbientMotionStops() {
        Rig rig;
        RacePlayer player(rig);
        QVERIFY(isStill(rig));
        rig.press("game-race");
        QVERIFY(!isStill(rig));
        rig.advance(58000);
        QVERIFY(isStill(rig));
        rig.press("closeHelp");
        QVERIFY(isStill(rig));
        for (const QString style : {"endurance", "survival", "sprint"}) {
            player.start(style);
            player.answer(true, 2000);
            rig.press("pause");
            rig.advance(1000);
            QVERIFY2(isStill(rig), qPrintable(style));
            rig.giveUp();
        }
        player.start("endurance");
        player.playToResults();
        rig.advance(5000);
        QVERIFY(isStill(rig));
    }

    void muteIsAlwaysOneTapAwayAndIsRemembered() {
        Rig rig;
        RacePlayer player(rig);
        player.openSetUp();
        player.start("endurance");
        rig.press("pause");
        rig.press("mute");
        rig.relaunch();
        rig.audio().sounds.clear();
        rig.press("game-race");
        rig.press("resume");
        player.answer(true);
        QVERIFY(rig.audio().sounds.isEmpty());
        rig.press("mute");
        player.answer(true);
        QCOMPARE(rig.audio().sounds, QStringList{"race/sounds/right-2"});
    }

    void losingFocusPauses() {
        Rig rig;
        RacePlayer player(rig);
        player.openSetUp();
        player.start("sprint");
        QWindow other;
        other.show();
        other.requestActivate();
        QTRY_VERIFY(player.model().paused());
    }

    void helpPausesAndLeadsBackToThePauseMenu() {
        Rig rig;
        RacePlayer player(rig);
        player.openSetUp();
        player.start("endurance");
        rig.press("help");
        QVERIFY(player.model().paused() && !rig.shows("question") && !rig.shows("pauseSheet"));
        rig.press("closeHelp");
        QVERIFY(rig.shows("pauseSheet"));
    }

    void helpIsOneTapAwayFromEveryDialog() {
        Rig rig;
        RacePlayer player(rig);
        const auto helpAndBack = [&rig](const QString& dialog) {
            rig.press("help");
            QVERIFY(rig.shows("demonstration") && !rig.shows(dialog));
            rig.press("closeHelp");
            QVERIFY(rig.shows(dialog));
        };
        player.openSetUp();
        rig.press("options");
        helpAndBack("optionsSheet");
        rig.press("closeOptions");
        player.start("survival");
        rig.press("pause");
        helpAndBack("pauseSheet");
        rig.press("resume");
        rig.press("finish");
        player.awaitResults();
        helpAndBack("resultsSheet");
    }

    void backPausesAndThenGoesUp() {
        Rig rig;
        RacePlayer player(rig);
        const auto back = [&rig](int key = Qt::Key_Escape) {
            rig.hands().key(key);
            rig.advance(500);
        };
        rig.press("settings");
        rig.press("about");
        back();
        QVERIFY(rig.shows("settingsSheet"));
        back();
        player.openSetUp();
        rig.press("options");
        rig.press("help");
        back();
        QVERIFY(!rig.shows("closeHelp") && rig.shows("optionsSheet"));
        back();
        QVERIFY(!rig.shows("optionsSheet"));
        player.start("endurance");
        back(Qt::Key_Back);
        QVERIFY(rig.shows("pauseSheet"));
        back(Qt::Key_Back);
        QVERIFY(rig.shows("game-race"));
    }

    void enterAloneReachesAQuestionAndArrowsMoveByGroup() {
        Rig rig;
        const auto type = [&rig](int key) {
            rig.hands().key(key);
            rig.advance(500);
        };
        type(Qt::Key_Return);
        type(Qt::Key_Return);
        for (const int key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Enter})
            type(key);
        QVERIFY(rig.item("set-ten")->property("checked").toBool());
        type(Qt::Key_Down);
        type(Qt::Key_Return);
        rig.advance(4000);
        QCOMPARE(rig.text("wholeNumeral"), "10");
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
        const auto home = [](Supports supports) { return Rig({.supports = supports}).screenshot(); };
        const QImage plain = home({});
        QVERIFY(home({.largeText = true}) != plain);
        QVERIFY(home({.highContrast = true}) != plain);
        QVERIFY(Rig({.supports = {.leftHanded = true}}).centre("mute").x() < 100);
    }
};

NUMBERYARD_SUITE(ShellTest)
#include "shell_test.moc"
