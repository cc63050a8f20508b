#include "app/games.h"
#include "devices/tablet.h"
#include "games/race/window/race_player.h"
#include "support/files.h"
#include "support/suite.h"
#include "window/teacher_player.h"

#include <QDir>

using namespace numberyard;
using namespace numberyard::test;

namespace {

constexpr auto list =
    "Given name,Family name\nAda,O'Neil\nBo,Birch\n=SUM(A1),Cedar\n<b>Al</b>,Dale\nمحمد,عبد الله\n小明,王\n";

Pupil pupilOf(AppFixture& app, const QString& given) {
    for (const SchoolClass& each : app.school().classes()) {
        for (const Pupil& pupil : app.school().pupilsOf(each.id)) {
            if (pupil.given == given)
                return pupil;
        }
    }
    return {};
}

// The pupils whom the grid on the screen marks as wrong in a row.
QStringList wrongIn(AppFixture& app, int row) {
    const QString digits = app.item("marks")->property("digits").toStringList().value(row);
    const auto pupils = app.item("classGrid")->property("pupils").value<QList<Card>>();
    QStringList names;
    for (qsizetype column = 0; column < digits.size(); ++column) {
        if (digits[column].digitValue() == static_cast<int>(Standing::Wrong))
            names << pupils[column].text;
    }
    names.sort();
    return names;
}

void mergeFile(AppFixture& app, const QString& name) {
    app.press("tab-merge");
    app.press("mergeFile");
    TeacherPlayer(app).pick(name);
    app.advance(500);
}

QString backUp(AppFixture& app) {
    app.press("tab-merge");
    app.press("backUp");
    return QFileInfo(TeacherPlayer(app).saveHere()).fileName();
}

// Takes the class from the board's file, and has one pupil play the lesson. Returns the tablet's file.
QString useTablet(const QString& boardFile, const QString& code, const QString& pupil,
                  const QString& weakFact) {
    AppFixture app({.size = {800, 1280}});
    TeacherPlayer teacher(app);
    teacher.unlock();
    mergeFile(app, boardFile);
    app.press("closeSheet");
    app.press("lockTeacher");
    app.press("lessonCode");
    const QString letters = QString(code).remove('-');
    for (const QChar character : letters)
        app.hit(QString("key-") + character);
    app.press("accept");
    app.press("pupil-" + pupil);
    app.press("closeHelp");
    app.press("start");
    for (RacePlayer player(app); player.playing();)
        player.answerTogether([&](int, const QString& fact) { return fact != weakFact; });
    RacePlayer(app).awaitResults();
    app.press("resultsHome");
    teacher.unlock();
    return backUp(app);
}

} // namespace

class TeacherTest : public Suite {
    Q_OBJECT

private slots:
    void aTeachersWeek() {
        const HomeFolder home;
        const QTemporaryDir boardFolder;
        writeFile(home.file("class.csv"), list);
        std::optional<AppFixture> board(Launch{.size = {1280, 720}, .dataFolder = boardFolder.path()});
        TeacherPlayer(*board).unlock();

        // Monday: the class, and a lesson.
        board->press("import");
        board->press("choice-Open a file");
        TeacherPlayer(*board).pick("class.csv");
        QVERIFY(board->shows("listed-=SUM(A1)"));
        board->press("acceptImport");
        TeacherPlayer(*board).type("2 Oak");
        QCOMPARE(board->text("message"), "6 pupils added.");
        board->press("closeSheet");
        QVERIFY(board->shows("pupil-<b>Al</b>"));
        board->press("tab-lesson");
        for (const char* key :
             {"setting-Questions", "choice-Friends of 10", "choice-Friends of 5", "closeSheet", "setLesson"})
            board->press(key);
        const QString code = board->text("lessonCodeShown");
        const QString boardFile = backUp(*board);
        board->press("lockTeacher");
        QCOMPARE(board->text("lessonCode"), "Code: " + code);

        // Tuesday: four race at once, and two of them do not know 7 and 3.
        RacePlayer racers(*board);
        board->press("playNext");
        board->press("asGuest");
        board->press("closeHelp");
        racers.choosePlayers("teams");
        racers.seat({"Ada", "Bo", "=SUM(A1)", "<b>Al</b>"});
        for (const char* start : {"start", "resultsMain"}) {
            for (board->press(start); racers.playing();)
                racers.answerTogether(
                    [](int lane, const QString& fact) { return lane > 1 || fact != "7 + ?"; });
            racers.awaitResults();
        }
        board->press("resultsHome");

        // Wednesday, on two tablets. The rigs take turns, since they share Qt's animation clock.
        board.reset();
        const QStringList files{useTablet(boardFile, code, "محمد", "7 + ?"),
                                useTablet(boardFile, code, "小明", "4 + ?")};

        // Thursday: the records come together.
        AppFixture app({.size = {1280, 720}, .dataFolder = boardFolder.path()});
        TeacherPlayer teacher(app);
        teacher.unlock();
        for (int merged = 0; const QString& file : files + files.first(1)) {
            mergeFile(app, file);
            QVERIFY(app.text("message").startsWith("Merged"));
            QCOMPARE(app.text("message").endsWith(" 0 new answers."), ++merged == 3);
            app.press("closeSheet");
        }
        app.press("tab-report");
        QVERIFY(app.text("topic").contains("K.OA.A.4"));
        for (int shown = 0; shown < 10; ++shown) {
            const QMap<int, QStringList> planted{{7, {"Ada", "Bo", "محمد"}}, {4, {"小明"}}};
            QCOMPARE(wrongIn(app, shown), planted[shown]);
        }
        app.press("advise");
        QCOMPARE(app.text("reteach-0"), "7 + 3 = 10");
        QVERIFY(app.shows("needs0-Ada") && app.shows("needs0-محمد") && !app.shows("needs0-小明"));
        QVERIFY(accessibleName(app.item("slip-7 + ? = 10")).contains("Answered 4 ("));

        // Friday: paper.
        app.press("spreadsheet");
        QVERIFY(readFile(teacher.saveHere()).contains("Ada,O'Neil,,Friends of 10,7 + ? = 10,Wrong"));
        app.press("tab-worksheet");
        app.press("saveWorksheet");
        const QString sheets = teacher.saveHere();
        QVERIFY(readFile(sheets).count("/MediaBox") > 6);
        app.press("tab-pupils");
        app.press("pupil-محمد");
        QCOMPARE(app.text("weakFactsText"), "7 + 3 = 10");
        app.press("parentPage");
        const QString page = teacher.saveHere();
        QCOMPARE(readFile(page).count("/MediaBox"), 1);
        // To be looked at.
        writeFile("week-worksheets.pdf", readFile(sheets));
        writeFile("week-parent.pdf", readFile(page));
    }

    void itNeedsThePinAndLocksAgainByItself() {
        AppFixture app;
        app.press("teacher");
        app.press("closeSheet");
        QVERIFY(!app.shows("lockTeacher"));
        TeacherPlayer(app).unlock();
        app.advance(170000);
        app.press("import");
        app.advance(170000);
        QVERIFY(app.shows("choiceSheet"));
        app.advance(15000);
        QVERIFY(!app.shows("choiceSheet"));
        app.press("teacher");
        app.hands().type("1111");
        app.press("accept");
        QVERIFY(app.shows("pinSheet") && !app.shows("tab-pupils"));
    }

    void aClassIsTypedAndEditedByTouchAlone() {
        AppFixture app;
        TeacherPlayer teacher(app);
        teacher.unlock();
        app.press("addClass");
        teacher.type("");
        QCOMPARE(app.text("refusal"), "Type a name.");
        teacher.type("Year 2");
        app.press("addPupil");
        for (const char* name : {"Zoë", "McKay"}) {
            teacher.type(name);
            teacher.type("O'Neil-Ruíz");
        }
        app.press("closeSheet");
        app.press("moveUp");
        app.press("accept");
        QCOMPARE(app.text("chooseClass"), "Year 3");
        const QString zoe = pupilOf(app, "Zoë").id;
        const Attempt answer{TopicId::BondsOfTen, "7+?=10", "3", true, false, 900};
        app.recordsOf(zoe)->record(app.recordsOf(zoe)->beginRound("race", {}), answer);
        app.press("pupil-Zoë");
        QCOMPARE(app.text("fullName"), "Zoë O'Neil-Ruíz");
        for (const char* key : {"part-3", "round-Complement Race", "choice-McKay", "erasePupil"})
            app.press(key);
        // Enter must not erase.
        app.hands().key(Qt::Key_Return);
        app.advance(500);
        QCOMPARE(pupilOf(app, "Zoë").id, zoe);
        app.press("erasePupil");
        app.press("accept");
        QVERIFY(app.shows("pupil-McKay") && !app.shows("pupil-Zoë"));
        QCOMPARE(app.recordsOf(pupilOf(app, "McKay").id)->answerCount(), 1);
        app.recordsOf(guestPupil)->record(app.recordsOf(guestPupil)->beginRound("race", {}), answer);
        app.advance(500);
        for (const char* key : {"pupil-Guest", "choice-Complement Race", "choice-McKay"})
            app.press(key);
        QCOMPARE(app.recordsOf(pupilOf(app, "McKay").id)->answerCount(), 2);
        QVERIFY(!app.shows("pupil-Guest"));
        app.press("eraseClass");
        app.press("accept");
        QVERIFY(app.shows("addClass"));
    }

    void aRealKeyboardTypesNames() {
        AppFixture app({.input = Input::Keyboard});
        app.press("teacher");
        for (int time = 0; time < 2; ++time) {
            app.hands().type("2468");
            app.hands().key(Qt::Key_Return);
            app.advance(1000);
        }
        app.press("addClass");
        app.hands().type("3 Ёлкаx");
        app.hands().key(Qt::Key_Backspace);
        app.hands().key(Qt::Key_Return);
        app.advance(500);
        QCOMPARE(app.text("chooseClass"), "3 Ёлка");
        app.hands().key(Qt::Key_Escape);
        app.advance(500);
        QVERIFY(app.shows("game-race"));
    }

    void thePreviewsColumnsCanBeChangedAndAFailedImportChangesNothing() {
        AppFixture app;
        TeacherPlayer teacher(app);
        teacher.unlock();
        teacher.paste("");
        QVERIFY(app.text("message").contains("empty"));
        app.press("closeSheet");
        teacher.paste("Ash\tAda\nBirch\tBo\n");
        const bool swapped = app.shows("listed-Ash");
        app.press("swapColumns");
        QCOMPARE(app.shows("listed-Ada"), swapped);
        for (const char* key : {"givenColumn", "choice-Ash", "givenColumn", "choice-Ada"})
            app.press(key);
        QCOMPARE(accessibleName(app.item("listed-Bo")), "Bo Birch");
        app.press("cancelImport");
        QVERIFY(app.records().facts().count == 0);
    }

    void anImportThatTakesPupilsFromAnotherClassSaysSo() {
        AppFixture app;
        TeacherPlayer teacher(app);
        teacher.unlock();
        const QString header = "First name,Surname,Student ID\n";
        teacher.import(header + "Ada,Ash,S4471\n", "Oak");
        teacher.paste(header + "Ada,Ash,S4471\nBo,Birch,S9032\n");
        app.press("importInto");
        teacher.type("Elm");
        QCOMPARE(accessibleName(app.item("listed-Ada")), "Ada Ash · Oak to Elm");
        app.press("acceptImport");
        QVERIFY(app.text("message") == "From Oak to Elm: Ada Ash" && app.school().classes().size() == 1);
        app.press("accept");
        QCOMPARE(app.text("message"), "1 pupil added. 1 pupil moved here from another class.");
    }

    void aFileOfSeveralClassesKeepsThemAndShowsWhatItLeavesOut() {
        AppFixture app;
        TeacherPlayer teacher(app);
        teacher.unlock();
        const QString header = "First name,Surname,UPN,Reg,Status\n";
        teacher.import("First name,Surname,UPN\nAda,Ash,S4471\n", "Oak");
        teacher.paste(header + "Ada,Ash,S4471,Oak,\nBo,Birch,S9032,Elm,\nCy,Cole,S9033,Elm,Left\n");
        QVERIFY(!app.shows("listed-Cy") && accessibleName(app.item("leftOut-Cy Cole")) == "Cy Cole Has left");
        app.press("listed-Bo");
        QVERIFY(!app.shows("listed-Bo") &&
                accessibleName(app.item("leftOut-Bo Birch")) == "Bo Birch Left out by you");
        app.press("leftOut-Bo Birch");
        app.press("leftOut-Cy Cole");
        QCOMPARE(accessibleName(app.item("listed-Cy")), "Cy Cole · Elm");
        app.press("acceptImport");
        QCOMPARE(app.text("message"), "2 pupils added. 1 pupil had been added before.");
        QCOMPARE(app.school().pupilsOf(app.school().classNamed("Oak").id).size(), 1);
        QCOMPARE(app.school().pupilsOf(app.school().classNamed("Elm").id).size(), 2);
    }

    void aClassSeesOnlyWhatIsChosen() {
        AppFixture app;
        TeacherPlayer teacher(app);
        teacher.unlock();
        teacher.import(list, "Oak");
        for (const char* key : {"tab-eye", "offeredGame-Squad RPS", "offered-Doubles", "classPace",
                                "choice-Slow", "lockTeacher"})
            app.pressListed(key);
        app.relaunch();
        QVERIFY(app.shows("game-photon") && !app.shows("game-squad"));
        RacePlayer(app).openSetUp();
        QVERIFY(app.shows("set-halves") && !app.shows("set-doubles"));
        QCOMPARE(app.text("options"), "Pace: Slow");
    }

    void enterEndsAChoiceOfSeveral() {
        AppFixture app;
        TeacherPlayer(app).unlock();
        for (const char* key : {"tab-lesson", "setting-Questions", "choice-Doubles"})
            app.press(key);
        app.hands().key(Qt::Key_Return);
        app.advance(1000);
        QVERIFY(!app.shows("choice-Doubles") &&
                accessibleName(app.item("setting-Questions")).contains("Doubles"));
    }

    void aLessonForTwoPlayersOffersNoRulesOrCoach() {
        AppFixture app;
        TeacherPlayer(app).unlock();
        for (const char* key : {"tab-lesson", "lessonGame-Squad RPS"})
            app.press(key);
        QVERIFY(app.shows("setting-Rules") && app.shows("setting-Odds coach"));
        for (const char* key : {"setting-Opponent", "choice-Two players"})
            app.press(key);
        QVERIFY(!app.shows("setting-Rules") && !app.shows("setting-Odds coach"));
    }

    void aCodeForWhatHasNotBeenMergedSaysSo() {
        for (const Lesson& lesson :
             {Lesson{"algebra", {{"deck", {"own"}}}}, Lesson{"photon", {{"mode", {"class"}}}}}) {
            AppFixture app;
            QVERIFY(app.application().shell().next()->enter(codeOf(lesson, allGames())).contains("merge"));
            QVERIFY(app.shows("game-race") && app.text("playNext") == "Find my station");
        }
    }

    void aLessonThatCannotBePlayedSaysWhy() {
        AppFixture app;
        TeacherPlayer teacher(app);
        teacher.unlock();
        teacher.import(list, "Oak");
        for (const char* key : {"tab-lesson", "lessonGame-MathMaster", "setting-Equations",
                                "choice-Own equations", "setLesson"})
            app.press(key);
        QVERIFY(app.text("lessonAdvice").contains("none yet"));
        for (const char* key : {"tab-eye", "offeredGame-MathMaster", "tab-lesson"})
            app.press(key);
        QVERIFY(app.text("lessonAdvice").contains("hidden"));
        app.press("lockTeacher");
        QCOMPARE(app.text("playNext"), "Find my station");
    }

    void namesFromTwoDevicesAreOffered() {
        const HomeFolder home;
        Tablet tablet;
        tablet.school.enrol("Class 3", {{"", "Ada", "O'Neil"}, {"", "Bo", "Birch"}});
        tablet.play(tablet.pupil("Bo").id, 7, 3);
        tablet.backUp(home.file("tablet.numberyard"));
        writeFile(home.file("notes.numberyard"), "Milk");
        AppFixture app;
        TeacherPlayer teacher(app);
        teacher.unlock();
        teacher.import(list, "Oak");
        mergeFile(app, "notes.numberyard");
        QVERIFY(app.text("message").contains("not a Numberyard backup"));
        app.press("closeSheet");
        mergeFile(app, "tablet.numberyard");
        for (const char* key : {"closeSheet", "match-Ada O'Neil", "choice-Two children", "joinAll", "accept"})
            app.press(key);
        QVERIFY(!app.shows("joinAll"));
        QCOMPARE(app.school().pupilsOf(pupilOf(app, "Bo").classId).size(), 6);
        QCOMPARE(app.school().pupilsOf(app.school().classNamed("Class 3").id).size(), 1);
        QCOMPARE(app.recordsOf(pupilOf(app, "Bo").id)->answerCount(), 3);
    }
};

NUMBERYARD_SUITE(TeacherTest)
#include "teacher_test.moc"
