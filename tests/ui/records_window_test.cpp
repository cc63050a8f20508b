#include "support/cli.h"
#include "support/files.h"
#include "support/race_player.h"
#include "support/suite.h"
#include "support/teacher_player.h"

using namespace numberyard;
using namespace numberyard::test;

// What the records do, as the window shows it.
class RecordsWindowTest : public Suite {
    Q_OBJECT

    static void merge(Rig& rig, const HomeFolder& home, const QString& fixture) {
        writeFile(home.file(fixture + ".numberyard"),
                  readFile(sourcePath("tests/fixtures/merges/" + fixture + ".numberyard")));
        rig.press("mergeFile");
        TeacherPlayer(rig).pick(fixture + ".numberyard");
    }

private slots:
    void theFirstReleasesGamesResume_data() {
        QTest::addColumn<bool>("merged");
        QTest::newRow("folder") << false;
        QTest::newRow("backup") << true;
    }

    void theFirstReleasesGamesResume() {
        const QFETCH(bool, merged);
        const QTemporaryDir folder;
        if (merged)
            QCOMPARE(Tablet(folder.path()).merge({sourcePath("tests/fixtures/played-v2.sqlite")}).newAnswers,
                     180);
        else
            installFixture("played-v2.sqlite", folder.path());
        Rig rig({.dataFolder = folder.path()});
        rig.press("signIn");
        rig.press("pupil-Ada Lee");
        ShellModel& shell = rig.application().shell();
        QCOMPARE(shell.railway()->outfit(), 2);
        for (const QString game : {"race", "soroban", "algebra", "squad", "photon"}) {
            rig.press("game-" + game);
            // Her game of Photon Forge is in the workshop.
            QVERIFY2(rig.shows("resume") == (game != "photon") && !shell.game()->helping(), qPrintable(game));
            rig.press(game == "photon" ? "workshop-mode" : "resume");
            QVERIFY(game != "photon" || rig.shows("piece-source"));
            shell.goHome();
            rig.advance(500);
        }
        QVERIFY(shell.notice().isEmpty());
    }

    void theOpenAppShowsWhatTheCommandLineChanges() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("list.csv"), "Given name,Family name\nZebedee,Quaint\nBo,Birch\n");
        Rig rig({.dataFolder = folder.filePath("data")});
        rig.press("signIn");
        QCOMPARE(Cli(folder.path(), "roster import list.csv --class Oak --data-dir data").exitCode(), 0);
        QVERIFY(QTest::qWaitFor([&] { return rig.shows("pupil-Zebedee"); }, 60000));
        rig.advance(500);
        rig.press("pupil-Zebedee");
        RacePlayer player(rig);
        player.openSetUp();
        player.start("endurance");
        player.answer(true);

        QCOMPARE(Cli(folder.path(), "erase --class Oak --pupil Zebedee --data-dir data").exitCode(), 0);
        QVERIFY(QTest::qWaitFor([&] { return rig.shows("pupil-Bo"); }, 60000));
        QVERIFY(!rig.shows("pupil-Zebedee"));
        QCOMPARE(rig.recorded("SELECT count(*) FROM answers UNION SELECT count(*) FROM shelves WHERE subject "
                              "LIKE 'pupil%'"),
                 QStringList{"0"});
    }

    void aDialogActsOnTheClassThatItNames() {
        Rig rig;
        rig.school().enrol("Oak", {listed("Ada")});
        TeacherPlayer(rig).unlock();
        rig.school().enrol("Ash", {listed("Bo")});
        rig.press("eraseClass");
        QCOMPARE(rig.text("chooseClass"), "Oak");
        rig.school().eraseClass(rig.school().classNamed("Oak").id);
        rig.press("accept");
        QVERIFY(rig.shows("pupil-Bo"));
    }

    void aLossThatTheCommandLineMetIsToldOnce() {
        const QTemporaryDir folder;
        Tablet(folder.filePath("data")).play(guestPupil, 7, 2);
        const QString records = recordsIn(folder.filePath("data"));
        writeFile(records, "scribble");
        writeFile(QFileInfo(records).dir().filePath("backup.sqlite"), "blot");
        Cli backup(folder.path(), "backup new.numberyard --data-dir data");
        QVERIFY(backup.exitCode() == 2 && backup.errors().count("no backup could be read") == 1);
        Rig rig({.dataFolder = folder.filePath("data")});
        QVERIFY(rig.text("noticeText").contains("no backup could be read"));
        rig.press("closeNotice");
        rig.relaunch();
        QVERIFY(!rig.shows("noticeText"));
    }

    void aMergeSaysWhomItErased() {
        const HomeFolder home;
        Rig rig;
        TeacherPlayer(rig).unlock();
        rig.press("tab-merge");
        merge(rig, home, "true-erasure-tablet");
        rig.press("closeSheet");
        merge(rig, home, "true-erasure-board");
        QVERIFY(rig.text("message").endsWith("Erased, as on another device: Poppy Ashgrove."));
    }

    void theTeacherIsAskedAboutAnErasureThatMayNotHaveMeantThem() {
        const HomeFolder home;
        Rig rig;
        TeacherPlayer(rig).unlock();
        rig.press("tab-merge");
        for (const char* file : {"erased-july", "erased-september"}) {
            merge(rig, home, file);
            rig.press("closeSheet");
        }
        QVERIFY(accessibleName(rig.item("match-Poppy Ashgrove")).contains("40 answers") &&
                !rig.shows("joinAll"));
        for (const char* key : {"match-Poppy Ashgrove", "choice-Keep", "match-Leo Marsh", "choice-Erase",
                                "accept", "tab-pupils"})
            rig.press(key);
        QVERIFY(rig.shows("pupil-Poppy") && !rig.shows("pupil-Leo"));
    }

    void aChangedNameIsOfferedAndTheJoinCanBeUndone() {
        Rig rig;
        TeacherPlayer teacher(rig);
        teacher.unlock();
        const QString header = "First name,Surname,Student ID\n";
        teacher.import(header + "Ada,Ash,S4471\n", "Oak");
        teacher.paste(header + "Ada,Ash-Elm,S4471\n");
        rig.press("acceptImport");
        QCOMPARE(rig.text("message"), "1 pupil added. 1 may have been here already: decide under Move data.");
        for (const char* key : {"closeSheet", "tab-merge", "match-Ada Ash, now Ada Ash-Elm?",
                                "choice-One child", "tab-pupils", "pupil-Ada"})
            rig.press(key);
        QCOMPARE(rig.text("fullName"), "Ada Ash-Elm");
        for (const char* key : {"tab-merge", "separate", "choice-Ada"})
            rig.press(key);
        QVERIFY(rig.shows("match-Ada Ash, now Ada Ash-Elm?") && !rig.shows("separate"));
    }
};

NUMBERYARD_SUITE(RecordsWindowTest)
#include "records_window_test.moc"
