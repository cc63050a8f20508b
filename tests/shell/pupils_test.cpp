#include "devices/folders.h"
#include "games/race/window/race_player.h"
#include "support/files.h"
#include "support/suite.h"
#include "window/teacher_player.h"

using namespace numberyard;
using namespace numberyard::test;

class PupilsTest : public Suite {
    Q_OBJECT

private slots:
    void nobodyPlaysAsTheGuestWithoutChoosingTo() {
        AppFixture app;
        signInWith(app, {});
        for (const char* key : {"handOver", "closePicker", "game-race", "pupil-Ada"})
            app.press(key);
        QVERIFY(app.application().shell().game() && !app.application().shell().signIn()->isGuest());
        for (const char* key : {"handOver", "asGuest", "game-race"})
            app.press(key);
        QVERIFY(app.application().shell().game() && app.application().shell().signIn()->isGuest());
    }

    void aGameThatIsNamedAtLaunchWaitsForItsPlayer() {
        AppFixture app;
        signInWith(app, {});
        app.relaunch();
        ShellModel& shell = app.application().shell();
        shell.launch("soroban");
        app.advance(500);
        QVERIFY(!shell.game());
        app.press("pupil-Ada");
        QVERIFY(shell.game() && !shell.signIn()->isGuest());
    }

    void aSavedGameAndSupportsBelongToTheirPupil() {
        AppFixture app;
        TeacherPlayer teacher(app);
        teacher.unlock();
        teacher.import("Ada Ash\nBo Birch\n", "Oak");
        teacher.work({"table|Ada Ash", "part-3", "table|No clocks", "table|Left-handed", "lockTeacher",
                      "pupil-Ada Ash"});
        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance");
        player.answer(true, 30000);
        QCOMPARE(app.text("pupilName"), "Ada Ash");
        QVERIFY(app.centre("pause").x() > app.centre("mute").x());

        app.press("handOver");
        app.press("pupil-Bo Birch");
        player.openSetUp();
        QVERIFY(app.centre("home").x() < app.centre("mute").x());
        player.start("endurance");
        QCOMPARE(app.text("progress"), "0/20");
        QVERIFY(player.model().lane()->timed());

        app.relaunch();
        QVERIFY(!app.shows("pupilBand"));
        for (const char* key : {"pupil-Ada Ash", "game-race", "resume"})
            app.press(key);
        QCOMPARE(app.text("progress"), "1/20");
    }

    void aPupilChoosesBetweenTheirSavedGameAndTheLesson() {
        AppFixture app;
        signInWith(app, {});
        app.school().setLesson(app.school().classNamed("Oak").id, "AQ8H-ZBR7-S4R");
        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance");
        for (const char* key : {"handOver", "closePicker", "playNext", "closePicker", "signIn", "pupil-Ada"})
            app.press(key);
        QVERIFY(app.shows("game-race"));
        app.press("playNext");
        QCOMPARE(app.text("giveUp"), "The lesson");
        app.giveUp();
        QVERIFY(app.item("set-divisions")->property("checked").toBool());
    }

    void aPupilOfAnotherClassFindsTheirs() {
        AppFixture app;
        app.school().enrol("Elm", {{"", "Ada", "Ash"}});
        QList<Pupil> crowd;
        for (int number = 0; number < 150; ++number)
            crowd << Pupil{"", QStringLiteral("Kid %1").arg(number)};
        app.school().enrol("Oak", crowd);
        for (const char* key : {"signIn", "otherClass", "class-Oak"})
            app.press(key);
        app.pressListed("pupil-Kid 149");
        QCOMPARE(app.text("pupilName"), "Kid 149");
    }

    void masteringASetGrowsTheRailway() {
        AppFixture app;
        signInWith(app, {});
        app.press("railway");
        QVERIFY(!app.shows("carriage"));
        app.press("closeMap");
        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance", "five");
        player.playToResults();
        app.press("resultsMain");
        player.awaitQuestion();
        player.playToResults();
        app.press("resultsHome");
        QVERIFY(app.item("railway")->property("pointedAt").toBool());
        for (const char* key : {"railway", "shed", "outfit-1", "closeShed", "closeMap"})
            app.press(key);

        // Nothing is lost, not even to a run of mistakes.
        app.press("game-race");
        app.press("start");
        player.awaitQuestion();
        for (int question = 0; question < 10; ++question)
            player.answer(false);
        app.relaunch();
        for (const char* key : {"pupil-Ada", "railway", "shed"})
            app.press(key);
        QVERIFY(app.shows("carriage") && app.shows("station"));
        QCOMPARE(app.item("driver")->property("outfit").toInt(), 1);
    }

    void recordsAndBackupsOfVersion2Open_data() {
        QTest::addColumn<bool>("merged");
        QTest::newRow("records") << false;
        QTest::newRow("backup") << true;
    }

    void recordsAndBackupsOfVersion2Open() {
        const QFETCH(bool, merged);
        const QTemporaryDir folder;
        if (merged)
            QCOMPARE(
                Tablet(folder.path()).merge({sourcePath("tests/fixtures/backup-v2.numberyard")}).newAnswers,
                54);
        else
            installFixture("records-v2.sqlite", folder.path());
        AppFixture app({.dataFolder = folder.path()});
        QVERIFY(app.shows("pupil-Bo") && !app.shows("pupil-Cy"));
        app.press("pupil-Ada");
        QVERIFY(app.application().shell().leftHanded() && !app.shows("game-squad"));
        QCOMPARE(app.text("playNext"), "Lesson: Complement Race");
        app.press("railway");
        app.press("shed");
        QCOMPARE(app.item("driver")->property("outfit").toInt(), 1);
        app.press("closeShed");
        app.press("closeMap");
        app.press("game-race");
        QVERIFY(app.shows("resume"));
        QCOMPARE(app.text("progress") + ' ' + app.text("record"), "4 23");
    }

    void anIdleKioskWaitsForTheNextPupilAndKeepsTheRound() {
        AppFixture app({.policy = "kiosk = yes\npin = 2468\nidle-minutes = 2\n"});
        signInWith(app, {});
        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance");
        player.answer(true);
        app.press("pause");
        app.advance(121000);
        QVERIFY(!app.shows("pupilBand"));
        for (const char* key : {"pupil-Ada", "game-race", "resume"})
            app.press(key);
        QCOMPARE(app.text("progress"), "1/20");
    }
};

NUMBERYARD_SUITE(PupilsTest)
#include "pupils_test.moc"
