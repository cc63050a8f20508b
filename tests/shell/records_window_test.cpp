#include "devices/folders.h"
#include "games/race/window/race_player.h"
#include "support/cli.h"
#include "support/files.h"
#include "support/suite.h"
#include "window/teacher_player.h"

using namespace numberyard;
using namespace numberyard::test;

// What the records do, as the window shows it.
class RecordsWindowTest : public Suite {
    Q_OBJECT

    static void merge(AppFixture& app, const HomeFolder& home, const QString& fixture) {
        writeFile(home.file(fixture + ".numberyard"),
                  readFile(sourcePath("tests/fixtures/merges/" + fixture + ".numberyard")));
        app.press("mergeFile");
        TeacherPlayer(app).pick(fixture + ".numberyard");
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
        AppFixture app({.dataFolder = folder.path(), .policy = "pin=2468"});
        app.press("pupil-Ada Lee");
        ShellModel& shell = app.application().shell();
        QCOMPARE(shell.railway()->outfit(), 2);
        for (const QString game : {"race", "soroban", "algebra", "squad", "photon"}) {
            app.press("game-" + game);
            // Her game of Photon Forge is in the workshop.
            QVERIFY2(app.shows("resume") == (game != "photon") && !shell.game()->helping(), qPrintable(game));
            app.press(game == "photon" ? "workshop-mode" : "resume");
            QVERIFY(game != "photon" || app.shows("piece-source"));
            shell.goHome();
            app.advance(500);
        }
        QVERIFY(shell.notice().isEmpty());
    }

    void theOpenAppShowsWhatTheCommandLineChanges() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("list.csv"), "Given name,Family name\nZebedee,Quaint\nBo,Birch\n");
        AppFixture app({.dataFolder = folder.filePath("data")});
        app.press("signIn");
        QCOMPARE(Cli(folder.path(), "roster import list.csv --class Oak --data-dir data").exitCode(), 0);
        QVERIFY(QTest::qWaitFor([&] { return app.shows("pupil-Zebedee"); }, 60000));
        app.advance(500);
        app.press("pupil-Zebedee");
        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance");
        player.answer(true);

        QCOMPARE(Cli(folder.path(), "erase --class Oak --pupil Zebedee --data-dir data").exitCode(), 0);
        QVERIFY(QTest::qWaitFor([&] { return app.shows("pupil-Bo"); }, 60000));
        QVERIFY(!app.shows("pupil-Zebedee"));
        QCOMPARE(app.recorded("SELECT count(*) FROM answers UNION SELECT count(*) FROM shelves WHERE subject "
                              "LIKE 'pupil%'"),
                 QStringList{"0"});
    }

    void aDialogActsOnTheClassThatItNames() {
        AppFixture app;
        app.school().enrol("Oak", {listed("Ada")});
        TeacherPlayer(app).unlock();
        app.school().enrol("Ash", {listed("Bo")});
        TeacherPlayer(app).work({"tab-pupils", "classMenu", "choices|Erase class"});
        QCOMPARE(app.text("chooseClass"), "Oak");
        app.school().eraseClass(app.school().classNamed("Oak").id);
        app.press("accept");
        QCOMPARE(TablePlayer(app).texts(), QStringList{"Bo"});
    }

    void aLossThatTheCommandLineMetIsToldOnce() {
        const QTemporaryDir folder;
        Tablet(folder.filePath("data")).play(guestPupil, 7, 2);
        const QString records = recordsIn(folder.filePath("data"));
        writeFile(records, "scribble");
        writeFile(QFileInfo(records).dir().filePath("backup.sqlite"), "blot");
        Cli backup(folder.path(), "backup new.numberyard --data-dir data");
        QVERIFY(backup.exitCode() == 2 && backup.errors().count("no backup could be read") == 1);
        AppFixture app({.dataFolder = folder.filePath("data")});
        QVERIFY(app.text("noticeText").contains("no backup could be read"));
        app.press("closeNotice");
        app.relaunch();
        QVERIFY(!app.shows("noticeText"));
    }

    void aMergeSaysWhomItErased() {
        const HomeFolder home;
        AppFixture app;
        TeacherPlayer(app).unlock();
        app.press("tab-data");
        merge(app, home, "true-erasure-tablet");
        app.press("closeSheet");
        merge(app, home, "true-erasure-board");
        QVERIFY(app.text("message").endsWith("Erased, as on another device: Poppy Ashgrove."));
    }

    void theTeacherIsAskedAboutAnErasureThatMayNotHaveMeantThem() {
        const HomeFolder home;
        AppFixture app;
        TeacherPlayer(app).unlock();
        app.press("tab-data");
        for (const char* file : {"erased-july", "erased-september"}) {
            merge(app, home, file);
            app.press("closeSheet");
        }
        const TablePlayer table(app);
        QVERIFY(table.cell("Poppy Ashgrove", "doubt").text.contains("40 answers") && !app.shows("joinAll"));
        TeacherPlayer(app).work({"table|Poppy Ashgrove", "choices|Keep", "table|Leo Marsh", "choices|Erase",
                                 "accept", "tab-pupils"});
        QVERIFY(table.has("Poppy Ashgrove") && !table.has("Leo Marsh"));
    }

    void aChangedNameIsOfferedAndTheJoinCanBeUndone() {
        AppFixture app;
        TeacherPlayer teacher(app);
        teacher.unlock();
        const QString header = "First name,Surname,Student ID\n";
        teacher.import(header + "Ada,Ash,S4471\n", "Oak");
        teacher.paste(header + "Ada,Ash-Elm,S4471\n");
        app.press("acceptImport");
        QCOMPARE(app.text("message"), "1 pupil added. 1 may have been here already: decide under Move data.");
        teacher.work(
            {"closeSheet", "tab-data", "table|Ada Ash, now Ada Ash-Elm?", "choices|One child", "tab-pupils"});
        QCOMPARE(TablePlayer(app).texts(), QStringList{"Ada Ash-Elm"});
        teacher.work({"tab-data", "separate", "choices|Ada", "choices|Ada Ash-Elm"});
        QVERIFY(TablePlayer(app).has("Ada Ash, now Ada Ash-Elm?") && !app.shows("separate"));
    }

    void theTeacherSaysWhichListsWereAnotherChilds() {
        AppFixture app;
        TeacherPlayer teacher(app);
        teacher.unlock();
        for (const QString id : {"501", "501", "501", "777"})
            app.school().enrol(app.school().enrolmentOf("Oak", {{{}, "Mo", "Ali", {}, {}, id}}));
        teacher.work({"tab-data", "separate", "choices|Mo"});
        QCOMPARE(choices(app).texts().size(), 2);
        QCOMPARE(choices(app).shown().rows.last().cells.first().note, "Oak, 777 (0 answers)");
        choices(app).tapRow(-1);
        teacher.work({"tab-pupils"});
        QCOMPARE(TablePlayer(app).texts(), (QStringList{"Mo Ali (1)", "Mo Ali (2)"}));
    }
};

NUMBERYARD_SUITE(RecordsWindowTest)
#include "records_window_test.moc"
