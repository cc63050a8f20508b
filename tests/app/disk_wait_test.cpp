#include "devices/folders.h"
#include "games/race/window/race_player.h"
#include "support/files.h"
#include "support/suite.h"
#include "window/teacher_player.h"

#ifdef Q_OS_LINUX
#include <dlfcn.h>
#endif

using namespace numberyard;
using namespace numberyard::test;

// After the launch, the GUI thread neither touches the disk nor waits for a thread that does.
class DiskWaitTest : public Suite {
    Q_OBJECT

    // What this thread has done under the folder, as tests/disk/shim.cpp has seen it.
    static QString watch([[maybe_unused]] const QString& folder) {
#ifdef Q_OS_LINUX
        if (void* function = dlsym(RTLD_DEFAULT, "numberyardWatchDisk"))
            return reinterpret_cast<const char* (*)(const char*)>(function)(qPrintable(folder));
#endif
        throw std::runtime_error("the shim has not been loaded: run this test through ctest");
    }

    static void pressAll(AppFixture& app, const QString& keys) { TeacherPlayer(app).work(keys.split(',')); }

private slots:
    void itTouchesNoFile() {
#ifndef Q_OS_LINUX
        QSKIP("The shim needs LD_PRELOAD.");
#endif
        const HomeFolder home;
        writeFile(home.file("list.csv"), "Given name,Family name\nAda,Ash\nBo,Birch\n");
        Tablet tablet;
        tablet.school.enrol("Elm", {listed("Ada", "Ash")});
        tablet.backUp(home.file("tablet.numberyard"));
        AppFixture app({.dataFolder = home.file("data"), .threads = Executors::Threads::Some});
        watch(home.file({}));

        TeacherPlayer teacher(app);
        teacher.unlock();
        pressAll(app, "import,choices|Open a file,files|list.csv,acceptImport");
        teacher.type("Oak");
        pressAll(app, "closeSheet,lockTeacher,pupil-Ada");
        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance");
        player.playToResults(7);
        app.press("resultsHome");
        for (const QString game : {"soroban", "photon", "algebra", "squad"}) {
            app.press("game-" + game);
            app.application().shell().game()->closeHelp();
            app.application().shell().goHome();
            app.advance(500);
        }
        teacher.unlock();
        pressAll(
            app,
            "tab-class,spreadsheet,choices|Every topic and "
            "fact,saveHere,closeSheet,tab-print,savePdf,saveHere,"
            "closeSheet,tab-data,backUp,saveHere,closeSheet,mergeFile,files|tablet.numberyard,closeSheet,"
            "table|Ada Ash,choices|One child,tab-pupils,table|Ada Ash,parentPage,saveHere,closeSheet,part-2");
        TablePlayer(app).tapRow(0);
        pressAll(app, "reassign,choices|Bo,part-3,erasePupil,accept,lockTeacher");
        app.records().look();
        app.records().catchUp();
        app.records().renewBackup();
        app.advance(500);
        QCOMPARE(watch(home.file({})), "");

        // The shim does see this thread.
        QCOMPARE(QDir(home.file({})).entryList(QDir::Files).size(), 6);
        QVERIFY(watch({}).contains("opendir"));
    }

    void everyScreenAnswersWhileTheDiskDoesNot() {
        AppFixture app({.threads = Executors::Threads::Some});
        signInWith(app, {});
        app.press("game-race");
        app.application().shell().goHome();
        app.advance(500);
        app.holdDisk(true);

        RacePlayer player(app);
        player.openSetUp();
        player.start("endurance");
        player.playToResults(7);
        const int answers = player.tally().count();
        app.press("resultsHome");
        TeacherPlayer(app).unlock();
        pressAll(app, "tab-today,tab-class,tab-curriculum,tab-progress,tab-plan,tab-games,tab-print,tab-data,"
                      "tab-pupils,"
                      "table|Ada Ash,lockTeacher,pupil-Ada");
        QCOMPARE(query(recordsIn(app.dataFolder()), "SELECT count(*) FROM answers"), QStringList{"0"});

        app.holdDisk(false);
        app.advance(500);
        QCOMPARE(app.recorded("SELECT count(*) FROM answers"), QStringList{QString::number(answers)});
        QVERIFY(app.shows("pupilBand"));
    }
};

NUMBERYARD_SUITE(DiskWaitTest)
#include "disk_wait_test.moc"
