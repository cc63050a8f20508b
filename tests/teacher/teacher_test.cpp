#include "app/games.h"
#include "devices/tablet.h"
#include "games/race/window/race_player.h"
#include "support/files.h"
#include "support/suite.h"
#include "teacher/taught_class.h"
#include "window/teacher_player.h"

#include <QDir>

using namespace numberyard;
using namespace numberyard::test;

namespace {

constexpr auto list =
    "Given name,Family name\nAda,O'Neil\nBo,Birch\n=SUM(A1),Cedar\n<b>Al</b>,Dale\nمحمد,عبد الله\n小明,王\n";

// The pupils whom the grid on the screen marks as wrong in one fact's column.
QStringList wrongIn(AppFixture& app, const QString& column) {
    const TablePlayer grid(app);
    QStringList names;
    for (const QString& name : grid.texts()) {
        if (grid.cell(name, column).number == static_cast<int>(Standing::Wrong))
            names << name.section(' ', 0, 0);
    }
    names.sort();
    return names;
}

// Its cells that say anything, but for its key.
QString previewOf(AppFixture& app, const QString& given) {
    QStringList texts;
    for (const char* column : {"given", "family", "class", "outcome"})
        texts << TablePlayer(app).cell(given, column).text;
    texts.removeAll(QString());
    return texts.join(", ");
}

void mergeFile(AppFixture& app, const QString& name) {
    app.press("tab-data");
    app.press("mergeFile");
    TeacherPlayer(app).pick(name);
    app.advance(500);
}

QString backUp(AppFixture& app) {
    app.press("tab-data");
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
    teacher.work({"lockTeacher", "pupil-" + pupil, "lessonCode"});
    const QString letters = QString(code).remove('-');
    for (const QChar character : letters)
        app.hit(QString("key-") + character);
    app.press("accept");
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
        TeacherPlayer(*board).work({"import", "choices|Open a file"});
        TeacherPlayer(*board).pick("class.csv");
        QVERIFY(TablePlayer(*board).has("=SUM(A1)"));
        board->press("acceptImport");
        TeacherPlayer(*board).type("2 Oak");
        QCOMPARE(board->text("message"), "6 pupils added.");
        board->press("closeSheet");
        QVERIFY(TablePlayer(*board).has("<b>Al</b> Dale"));
        TeacherPlayer(*board).work(
            {"tab-plan", "newLesson", "table|Questions", "choices|Friends of 10", "closeSheet", "setLesson"});
        const QString code = board->text("lessonCodeShown");
        const QString boardFile = backUp(*board);
        TeacherPlayer(*board).work({"lockTeacher", "asGuest"});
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
        TablePlayer table(app);
        teacher.work({"tab-pupils", "schoolMenu", "choices|Curriculum codes", "choices|choice-common-core",
                      "tab-curriculum"});
        table.tapTitle("Friends of 10");
        QVERIFY(app.text("pageDetail").contains("K.OA.A.4"));
        for (int shown = 0; shown < 10; ++shown) {
            const QMap<int, QStringList> planted{{7, {"Ada", "Bo", "محمد"}}, {4, {"王小明"}}};
            QCOMPARE(wrongIn(app, QString("%1+?=10").arg(shown)), planted[shown]);
        }
        app.press("tab-today");
        QCOMPARE(table.cell("fact-0", "what").text, "\u20667 + 3 = 10\u2069");
        const QString needy = table.cell("fact-0").text;
        QVERIFY(needy.contains("Ada") && needy.contains("محمد") && !needy.contains("小明"));
        QVERIFY(table.cell("slip-0", "what")
                    .note.contains("\u20664\u2069 instead of \u20663\u2069, for “\u20667 + ? = 10\u2069”"));

        // Friday: paper.
        teacher.work({"tab-class", "spreadsheet", "choices|Every topic and fact"});
        QVERIFY(readFile(teacher.saveHere()).contains("Ada,O'Neil,,Friends of 10,7 + ? = 10,Wrong"));
        teacher.work({"tab-print", "savePdf"});
        const QString sheets = teacher.saveHere();
        QVERIFY(readFile(sheets).count("/MediaBox") > 6);
        teacher.work({"tab-pupils", "table|محمد عبد الله", "part-1"});
        QCOMPARE(table.texts().filter(" = "), QStringList{"\u20667 + 3 = 10\u2069"});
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
        teacher.work({"schoolMenu", "choices|New school year", "beginYear", "closeSheet"});
        QCOMPARE(app.text("chooseClass"), "Year 3");
        const QString zoe = pupilCalled(app, "Zoë").id;
        const Attempt answer{TopicId::BondsOfTen, "7+?=10", "3", true, false, 900};
        app.recordsOf(zoe)->record(app.recordsOf(zoe)->beginRound("race", {}), answer);
        TablePlayer table(app);
        table.tap("Zoë O'Neil-Ruíz");
        QCOMPARE(app.text("pageTitle"), "Zoë O'Neil-Ruíz");
        app.press("part-2");
        table.tapRow(0);
        teacher.work({"reassign", "choices|McKay", "part-3", "erasePupil"});
        // Enter must not erase.
        app.hands().key(Qt::Key_Return);
        app.advance(500);
        QCOMPARE(pupilCalled(app, "Zoë").id, zoe);
        app.press("erasePupil");
        app.press("accept");
        QCOMPARE(table.texts(), QStringList{"McKay O'Neil-Ruíz"});
        QCOMPARE(app.recordsOf(pupilCalled(app, "McKay").id)->answerCount(), 1);
        app.recordsOf(guestPupil)->record(app.recordsOf(guestPupil)->beginRound("race", {}), answer);
        app.advance(500);
        table.tap("Guest");
        table.tapRow(0);
        teacher.work({"reassign", "choices|McKay", "pageBack"});
        QCOMPARE(app.recordsOf(pupilCalled(app, "McKay").id)->answerCount(), 2);
        QVERIFY(table.has("McKay O'Neil-Ruíz") && !table.has("Guest"));
        teacher.work({"classMenu", "choices|Rename class"});
        teacher.type("Owls");
        QCOMPARE(app.text("chooseClass"), "Owls");
        teacher.work({"classMenu", "choices|Erase class", "accept"});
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
        // A list that has closed must not keep the keyboard.
        app.press("classMenu");
        app.hands().key(Qt::Key_Return);
        app.advance(500);
        app.hands().key(Qt::Key_End);
        app.hands().type("2");
        app.hands().key(Qt::Key_Return);
        app.advance(500);
        QVERIFY(app.text("chooseClass").endsWith('2'));
        app.hands().key(Qt::Key_Escape);
        app.advance(500);
        QVERIFY(app.shows("asGuest") && !app.shows("lockTeacher"));
    }

    void thePreviewsColumnsCanBeChangedAndAFailedImportChangesNothing() {
        AppFixture app;
        TeacherPlayer teacher(app);
        teacher.unlock();
        teacher.paste("");
        QVERIFY(app.text("message").contains("empty"));
        app.press("closeSheet");
        teacher.paste("Ash\tAda\nBirch\tBo\n");
        const bool swapped = TablePlayer(app).has("Ash");
        app.press("swapColumns");
        QCOMPARE(TablePlayer(app).has("Ada"), swapped);
        teacher.work({"givenColumn", "choices|Ash", "givenColumn", "choices|Ada"});
        QCOMPARE(previewOf(app, "Bo"), "Bo, Birch, New");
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
        QCOMPARE(previewOf(app, "Ada"), "Ada, Ash, Elm, Comes from Oak");
        app.press("acceptImport");
        QVERIFY(app.text("message") == "From Oak to Elm: Ada Ash" && app.school().classes().size() == 1);
        app.press("accept");
        QCOMPARE(app.text("message"), "1 pupil added. 1 pupil changed class.");
    }

    void aFileOfSeveralClassesKeepsThemAndShowsWhatItLeavesOut() {
        AppFixture app;
        TeacherPlayer teacher(app);
        teacher.unlock();
        const QString header = "First name,Surname,UPN,Reg,Status\n";
        teacher.import("First name,Surname,UPN\nAda,Ash,S4471\n", "Oak");
        teacher.paste(header + "Ada,Ash,S4471,Oak,\nBo,Birch,S9032,Elm,\nCy,Cole,S9033,Elm,Left\n");
        QCOMPARE(previewOf(app, "Cy"), "Cy, Cole, Elm, Has left");
        const QStringList order = TablePlayer(app).texts();
        teacher.work({"table|Bo"});
        QCOMPARE(previewOf(app, "Bo"), "Bo, Birch, Left out by you");
        QCOMPARE(app.text("acceptImport"), "Import: 0 new of 1");
        teacher.work({"table|Bo", "table|Cy"});
        QCOMPARE(previewOf(app, "Cy"), "Cy, Cole, Elm, Brought back");
        QCOMPARE(TablePlayer(app).texts(), order);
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
        teacher.work(
            {"tab-games", "table|Squad RPS", "table|Doubles", "classPace", "choices|Slow", "lockTeacher"});
        app.relaunch();
        app.press("asGuest");
        QVERIFY(app.shows("game-photon") && !app.shows("game-squad"));
        RacePlayer(app).openSetUp();
        QVERIFY(app.shows("set-halves") && !app.shows("set-doubles"));
        QCOMPARE(app.text("options"), "Pace: Slow");
    }

    void enterEndsAChoiceOfSeveral() {
        AppFixture app;
        TeacherPlayer(app).unlock();
        TeacherPlayer(app).work({"tab-plan", "newLesson", "table|Questions", "choices|Doubles"});
        app.hands().key(Qt::Key_Return);
        app.advance(1000);
        QVERIFY(!app.shows("choices") &&
                TablePlayer(app).cell("Questions", "value").text.contains("Doubles"));
    }

    void aLessonForTwoPlayersOffersNoRulesOrCoach() {
        AppFixture app;
        TeacherPlayer(app).unlock();
        const TablePlayer form(app);
        TeacherPlayer(app).work({"tab-plan", "newLesson", "table|Game", "choices|Squad RPS"});
        QVERIFY(form.has("Rules") && form.has("Odds coach"));
        TeacherPlayer(app).work({"table|Opponent", "choices|Two players"});
        QVERIFY(!form.has("Rules") && !form.has("Odds coach"));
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
        teacher.work({"tab-plan", "newLesson", "table|Game", "choices|MathMaster", "table|Equations",
                      "choices|Own equations", "setLesson"});
        QVERIFY(app.text("lessonAdvice").contains("none yet"));
        teacher.work({"tab-games", "table|MathMaster", "tab-plan", "newLesson"});
        QVERIFY(app.text("lessonAdvice").contains("hidden"));
        teacher.work({"lockTeacher", "asGuest"});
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
        teacher.work({"closeSheet", "table|Ada O'Neil", "choices|Two children", "joinAll", "accept"});
        QVERIFY(!app.shows("joinAll"));
        QCOMPARE(app.school().pupilsOf(pupilCalled(app, "Bo").classId).size(), 6);
        QCOMPARE(app.school().pupilsOf(app.school().classNamed("Class 3").id).size(), 1);
        QCOMPARE(app.recordsOf(pupilCalled(app, "Bo").id)->answerCount(), 3);
    }
};

NUMBERYARD_SUITE(TeacherTest)
#include "teacher_test.moc"
