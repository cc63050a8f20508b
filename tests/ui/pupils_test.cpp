#include "support/files.h"
#include "support/race_player.h"
#include "support/suite.h"
#include "support/teacher_player.h"

using namespace numberyard;
using namespace numberyard::test;

class PupilsTest : public Suite {
    Q_OBJECT

private slots:
    void aSavedGameAndSupportsBelongToTheirPupil() {
        Rig rig;
        TeacherPlayer teacher(rig);
        teacher.unlock();
        teacher.import("Ada Ash\nBo Birch\n", "Oak");
        for (const char* key : {"pupil-Ada Ash", "part-2", "support-noClocks", "support-leftHanded",
                                "lockTeacher", "signIn", "pupil-Ada Ash"})
            rig.press(key);
        RacePlayer player(rig);
        player.openSetUp();
        player.start("endurance");
        player.answer(true, 30000);
        QCOMPARE(rig.text("pupilName"), "Ada Ash");
        QVERIFY(rig.centre("pause").x() > rig.centre("mute").x());

        rig.press("handOver");
        rig.press("pupil-Bo Birch");
        player.openSetUp();
        QVERIFY(rig.centre("home").x() < rig.centre("mute").x());
        player.start("endurance");
        QCOMPARE(rig.text("progress"), "0/20");
        QVERIFY(player.model().lane()->timed());

        rig.relaunch();
        QVERIFY(!rig.shows("pupilBand"));
        for (const char* key : {"signIn", "pupil-Ada Ash", "game-race", "resume"})
            rig.press(key);
        QCOMPARE(rig.text("progress"), "1/20");
    }

    void aPupilChoosesBetweenTheirSavedGameAndTheLesson() {
        Rig rig;
        signInWith(rig, {});
        rig.school().setLesson(rig.school().classNamed("Oak").id, "AQ8H-ZBR7-S4R");
        RacePlayer player(rig);
        player.openSetUp();
        player.start("endurance");
        for (const char* key : {"handOver", "closePicker", "playNext", "closePicker", "signIn", "pupil-Ada"})
            rig.press(key);
        QVERIFY(rig.shows("game-race"));
        rig.press("playNext");
        QCOMPARE(rig.text("giveUp"), "The lesson");
        rig.giveUp();
        QVERIFY(rig.item("set-divisions")->property("checked").toBool());
    }

    void aPupilOfAnotherClassFindsTheirs() {
        Rig rig;
        rig.school().enrol("Elm", {{"", "Ada", "Ash"}});
        QList<Pupil> crowd;
        for (int number = 0; number < 150; ++number)
            crowd << Pupil{"", QStringLiteral("Kid %1").arg(number)};
        rig.school().enrol("Oak", crowd);
        for (const char* key : {"signIn", "otherClass", "class-Oak"})
            rig.press(key);
        rig.pressListed("pupil-Kid 149");
        QCOMPARE(rig.text("pupilName"), "Kid 149");
    }

    void masteringASetGrowsTheRailwayAndSuggestsTheNext() {
        Rig rig;
        signInWith(rig, {});
        rig.press("railway");
        QVERIFY(!rig.shows("carriage"));
        rig.press("closeRailway");
        QCOMPARE(rig.text("playNext"), "Next: Friends of 5");
        rig.press("playNext");
        rig.press("closeHelp");
        RacePlayer player(rig);
        rig.press("start");
        player.awaitQuestion();
        player.playToResults();
        rig.press("resultsMain");
        player.awaitQuestion();
        player.playToResults();
        rig.press("resultsHome");
        QCOMPARE(rig.text("playNext"), "Next: Friends of 10");
        QVERIFY(rig.item("railway")->property("pointedAt").toBool());
        rig.press("railway");
        rig.press("outfit-1");

        // Nothing is lost, not even to a run of mistakes.
        rig.press("closeRailway");
        rig.press("game-race");
        rig.press("start");
        player.awaitQuestion();
        for (int question = 0; question < 10; ++question)
            player.answer(false);
        rig.relaunch();
        for (const char* key : {"signIn", "pupil-Ada", "railway"})
            rig.press(key);
        QVERIFY(rig.shows("carriage") && rig.shows("station"));
        QCOMPARE(rig.item("driver")->property("outfit").toInt(), 1);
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
        Rig rig({.dataFolder = folder.path()});
        rig.press("signIn");
        QVERIFY(rig.shows("pupil-Bo") && !rig.shows("pupil-Cy"));
        rig.press("pupil-Ada");
        QVERIFY(rig.application().shell().leftHanded() && !rig.shows("game-squad"));
        QCOMPARE(rig.text("playNext"), "Lesson: Complement Race");
        rig.press("railway");
        QCOMPARE(rig.item("driver")->property("outfit").toInt(), 1);
        rig.press("closeRailway");
        rig.press("game-race");
        QVERIFY(rig.shows("resume"));
        QCOMPARE(rig.text("progress") + ' ' + rig.text("record"), "4 23");
    }

    void anIdleKioskWaitsForTheNextPupilAndKeepsTheRound() {
        Rig rig({.policy = "kiosk = yes\npin = 2468\nidle-minutes = 2\n"});
        signInWith(rig, {});
        RacePlayer player(rig);
        player.openSetUp();
        player.start("endurance");
        player.answer(true);
        rig.press("pause");
        rig.advance(121000);
        QVERIFY(!rig.shows("pupilBand"));
        for (const char* key : {"pupil-Ada", "game-race", "resume"})
            rig.press(key);
        QCOMPARE(rig.text("progress"), "1/20");
    }
};

NUMBERYARD_SUITE(PupilsTest)
#include "pupils_test.moc"
