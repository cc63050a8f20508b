#include "app/games.h"
#include "devices/tablet.h"
#include "support/files.h"
#include "support/race_player.h"
#include "support/suite.h"
#include "support/teacher_player.h"

#include <QDir>

using namespace numberyard;
using namespace numberyard::test;

namespace {

constexpr auto list =
    "Given name,Family name\nAda,O'Neil\nBo,Birch\n=SUM(A1),Cedar\n<b>Al</b>,Dale\nمحمد,عبد الله\n小明,王\n";

Pupil pupilOf(Rig& rig, const QString& given) {
    for (const SchoolClass& each : rig.school().classes()) {
        for (const Pupil& pupil : rig.school().pupilsOf(each.id)) {
            if (pupil.given == given)
                return pupil;
        }
    }
    return {};
}

// The pupils whom the grid on the screen marks as wrong in a row.
QStringList wrongIn(Rig& rig, int row) {
    const QString digits = rig.item("marks")->property("digits").toStringList().value(row);
    const auto pupils = rig.item("classGrid")->property("pupils").value<QList<Card>>();
    QStringList names;
    for (qsizetype column = 0; column < digits.size(); ++column) {
        if (digits[column].digitValue() == static_cast<int>(Standing::Wrong))
            names << pupils[column].text;
    }
    names.sort();
    return names;
}

void mergeFile(Rig& rig, const QString& name) {
    rig.press("tab-merge");
    rig.press("mergeFile");
    TeacherPlayer(rig).pick(name);
    rig.advance(500);
}

QString backUp(Rig& rig) {
    rig.press("tab-merge");
    rig.press("backUp");
    return QFileInfo(TeacherPlayer(rig).saveHere()).fileName();
}

// Takes the class from the board's file, and has one pupil play the lesson. Returns the tablet's file.
QString useTablet(const QString& boardFile, const QString& code, const QString& pupil,
                  const QString& weakFact) {
    Rig rig({.size = {800, 1280}});
    TeacherPlayer teacher(rig);
    teacher.unlock();
    mergeFile(rig, boardFile);
    rig.press("closeSheet");
    rig.press("lockTeacher");
    rig.press("lessonCode");
    const QString letters = QString(code).remove('-');
    for (const QChar character : letters)
        rig.hit(QString("key-") + character);
    rig.press("accept");
    rig.press("pupil-" + pupil);
    rig.press("closeHelp");
    rig.press("start");
    for (RacePlayer player(rig); player.playing();)
        player.answerTogether([&](int, const QString& fact) { return fact != weakFact; });
    RacePlayer(rig).awaitResults();
    rig.press("resultsHome");
    teacher.unlock();
    return backUp(rig);
}

} // namespace

class TeacherTest : public Suite {
    Q_OBJECT

private slots:
    void aTeachersWeek() {
        const HomeFolder home;
        const QTemporaryDir boardFolder;
        writeFile(home.file("class.csv"), list);
        std::optional<Rig> board(Launch{.size = {1280, 720}, .dataFolder = boardFolder.path()});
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
        Rig rig({.size = {1280, 720}, .dataFolder = boardFolder.path()});
        TeacherPlayer teacher(rig);
        teacher.unlock();
        for (int merged = 0; const QString& file : files + files.first(1)) {
            mergeFile(rig, file);
            QVERIFY(rig.text("message").startsWith("Merged"));
            QCOMPARE(rig.text("message").endsWith(" 0 new answers."), ++merged == 3);
            rig.press("closeSheet");
        }
        rig.press("tab-report");
        QVERIFY(rig.text("topic").contains("K.OA.A.4"));
        for (int shown = 0; shown < 10; ++shown) {
            const QMap<int, QStringList> planted{{7, {"Ada", "Bo", "محمد"}}, {4, {"小明"}}};
            QCOMPARE(wrongIn(rig, shown), planted[shown]);
        }
        rig.press("advise");
        QCOMPARE(rig.text("reteach-0"), "7 + 3 = 10");
        QVERIFY(rig.shows("needs0-Ada") && rig.shows("needs0-محمد") && !rig.shows("needs0-小明"));
        QVERIFY(accessibleName(rig.item("slip-7 + ? = 10")).contains("Answered 4 ("));

        // Friday: paper.
        rig.press("spreadsheet");
        QVERIFY(readFile(teacher.saveHere()).contains("Ada,O'Neil,,Friends of 10,7 + ? = 10,Wrong"));
        rig.press("tab-worksheet");
        rig.press("saveWorksheet");
        const QString sheets = teacher.saveHere();
        QVERIFY(readFile(sheets).count("/MediaBox") > 6);
        rig.press("tab-pupils");
        rig.press("pupil-محمد");
        QCOMPARE(rig.text("weakFactsText"), "7 + 3 = 10");
        rig.press("parentPage");
        const QString page = teacher.saveHere();
        QCOMPARE(readFile(page).count("/MediaBox"), 1);
        // To be looked at.
        writeFile("week-worksheets.pdf", readFile(sheets));
        writeFile("week-parent.pdf", readFile(page));
    }

    void itNeedsThePinAndLocksAgainByItself() {
        Rig rig;
        rig.press("teacher");
        rig.press("closeSheet");
        QVERIFY(!rig.shows("lockTeacher"));
        TeacherPlayer(rig).unlock();
        rig.advance(170000);
        rig.press("import");
        rig.advance(170000);
        QVERIFY(rig.shows("choiceSheet"));
        rig.advance(15000);
        QVERIFY(!rig.shows("choiceSheet"));
        rig.press("teacher");
        rig.hands().type("1111");
        rig.press("accept");
        QVERIFY(rig.shows("pinSheet") && !rig.shows("tab-pupils"));
    }

    void aClassIsTypedAndEditedByTouchAlone() {
        Rig rig;
        TeacherPlayer teacher(rig);
        teacher.unlock();
        rig.press("addClass");
        teacher.type("");
        QCOMPARE(rig.text("refusal"), "Type a name.");
        teacher.type("Year 2");
        rig.press("addPupil");
        for (const char* name : {"Zoë", "McKay"}) {
            teacher.type(name);
            teacher.type("O'Neil-Ruíz");
        }
        rig.press("closeSheet");
        rig.press("moveUp");
        rig.press("accept");
        QCOMPARE(rig.text("chooseClass"), "Year 3");
        const QString zoe = pupilOf(rig, "Zoë").id;
        const Attempt answer{Skill::BondsOfTen, "7+?=10", "3", true, false, 900};
        rig.recordsOf(zoe)->record(rig.recordsOf(zoe)->beginRound("race", {}), answer);
        rig.press("pupil-Zoë");
        QCOMPARE(rig.text("fullName"), "Zoë O'Neil-Ruíz");
        for (const char* key : {"part-3", "round-Complement Race", "choice-McKay", "erasePupil"})
            rig.press(key);
        // Enter must not erase.
        rig.hands().key(Qt::Key_Return);
        rig.advance(500);
        QCOMPARE(pupilOf(rig, "Zoë").id, zoe);
        rig.press("erasePupil");
        rig.press("accept");
        QVERIFY(rig.shows("pupil-McKay") && !rig.shows("pupil-Zoë"));
        QCOMPARE(rig.recordsOf(pupilOf(rig, "McKay").id)->answerCount(), 1);
        rig.recordsOf(guestPupil)->record(rig.recordsOf(guestPupil)->beginRound("race", {}), answer);
        rig.advance(500);
        for (const char* key : {"pupil-Guest", "choice-Complement Race", "choice-McKay"})
            rig.press(key);
        QCOMPARE(rig.recordsOf(pupilOf(rig, "McKay").id)->answerCount(), 2);
        QVERIFY(!rig.shows("pupil-Guest"));
        rig.press("eraseClass");
        rig.press("accept");
        QVERIFY(rig.shows("addClass"));
    }

    void aRealKeyboardTypesNames() {
        Rig rig({.input = Input::Keyboard});
        rig.press("teacher");
        for (int time = 0; time < 2; ++time) {
            rig.hands().type("2468");
            rig.hands().key(Qt::Key_Return);
            rig.advance(1000);
        }
        rig.press("addClass");
        rig.hands().type("3 Ёлкаx");
        rig.hands().key(Qt::Key_Backspace);
        rig.hands().key(Qt::Key_Return);
        rig.advance(500);
        QCOMPARE(rig.text("chooseClass"), "3 Ёлка");
        rig.hands().key(Qt::Key_Escape);
        rig.advance(500);
        QVERIFY(rig.shows("game-race"));
    }

    void thePreviewsColumnsCanBeChangedAndAFailedImportChangesNothing() {
        Rig rig;
        TeacherPlayer teacher(rig);
        teacher.unlock();
        teacher.paste("");
        QVERIFY(rig.text("message").contains("empty"));
        rig.press("closeSheet");
        teacher.paste("Ash\tAda\nBirch\tBo\n");
        const bool swapped = rig.shows("listed-Ash");
        rig.press("swapColumns");
        QCOMPARE(rig.shows("listed-Ada"), swapped);
        for (const char* key : {"givenColumn", "choice-Ash", "givenColumn", "choice-Ada"})
            rig.press(key);
        QCOMPARE(accessibleName(rig.item("listed-Bo")), "Bo Birch");
        rig.press("cancelImport");
        QVERIFY(rig.records().facts().count == 0);
    }

    void anImportThatTakesPupilsFromAnotherClassSaysSo() {
        Rig rig;
        TeacherPlayer teacher(rig);
        teacher.unlock();
        const QString header = "First name,Surname,Student ID\n";
        teacher.import(header + "Ada,Ash,S4471\n", "Oak");
        teacher.paste(header + "Ada,Ash,S4471\nBo,Birch,S9032\n");
        rig.press("importInto");
        teacher.type("Elm");
        QCOMPARE(accessibleName(rig.item("listed-Ada")), "Ada Ash · Oak to Elm");
        rig.press("acceptImport");
        QVERIFY(rig.text("message") == "From Oak to Elm: Ada Ash" && rig.school().classes().size() == 1);
        rig.press("accept");
        QCOMPARE(rig.text("message"), "1 pupil added. 1 pupil moved here from another class.");
    }

    void aFileOfSeveralClassesKeepsThemAndShowsWhatItLeavesOut() {
        Rig rig;
        TeacherPlayer teacher(rig);
        teacher.unlock();
        const QString header = "First name,Surname,UPN,Reg,Status\n";
        teacher.import("First name,Surname,UPN\nAda,Ash,S4471\n", "Oak");
        teacher.paste(header + "Ada,Ash,S4471,Oak,\nBo,Birch,S9032,Elm,\nCy,Cole,S9033,Elm,Left\n");
        QVERIFY(!rig.shows("listed-Cy") && accessibleName(rig.item("leftOut-Cy Cole")) == "Cy Cole Has left");
        rig.press("listed-Bo");
        QVERIFY(!rig.shows("listed-Bo") &&
                accessibleName(rig.item("leftOut-Bo Birch")) == "Bo Birch Left out by you");
        rig.press("leftOut-Bo Birch");
        rig.press("leftOut-Cy Cole");
        QCOMPARE(accessibleName(rig.item("listed-Cy")), "Cy Cole · Elm");
        rig.press("acceptImport");
        QCOMPARE(rig.text("message"), "2 pupils added. 1 pupil had been added before.");
        QCOMPARE(rig.school().pupilsOf(rig.school().classNamed("Oak").id).size(), 1);
        QCOMPARE(rig.school().pupilsOf(rig.school().classNamed("Elm").id).size(), 2);
    }

    void aClassSeesOnlyWhatIsChosen() {
        Rig rig;
        TeacherPlayer teacher(rig);
        teacher.unlock();
        teacher.import(list, "Oak");
        for (const char* key : {"tab-eye", "offeredGame-Squad RPS", "offered-Doubles", "classPace",
                                "choice-Slow", "lockTeacher"})
            rig.press(key);
        rig.relaunch();
        QVERIFY(rig.shows("game-photon") && !rig.shows("game-squad"));
        RacePlayer(rig).openSetUp();
        QVERIFY(rig.shows("set-halves") && !rig.shows("set-doubles"));
        QCOMPARE(rig.text("options"), "Pace: Slow");
    }

    void enterEndsAChoiceOfSeveral() {
        Rig rig;
        TeacherPlayer(rig).unlock();
        for (const char* key : {"tab-lesson", "setting-Questions", "choice-Doubles"})
            rig.press(key);
        rig.hands().key(Qt::Key_Return);
        rig.advance(1000);
        QVERIFY(!rig.shows("choice-Doubles") &&
                accessibleName(rig.item("setting-Questions")).contains("Doubles"));
    }

    void aLessonForTwoPlayersOffersNoRulesOrCoach() {
        Rig rig;
        TeacherPlayer(rig).unlock();
        for (const char* key : {"tab-lesson", "lessonGame-Squad RPS"})
            rig.press(key);
        QVERIFY(rig.shows("setting-Rules") && rig.shows("setting-Odds coach"));
        for (const char* key : {"setting-Opponent", "choice-Two players"})
            rig.press(key);
        QVERIFY(!rig.shows("setting-Rules") && !rig.shows("setting-Odds coach"));
    }

    void aCodeForWhatHasNotBeenMergedSaysSo() {
        for (const Lesson& lesson :
             {Lesson{"algebra", {{"deck", {"own"}}}}, Lesson{"photon", {{"mode", {"class"}}}}}) {
            Rig rig;
            QVERIFY(rig.application().shell().next()->enter(codeOf(lesson, allGames())).contains("merge"));
            QVERIFY(rig.shows("game-race") && !rig.shows("playNext"));
        }
    }

    void aLessonThatCannotBePlayedSaysWhy() {
        Rig rig;
        TeacherPlayer teacher(rig);
        teacher.unlock();
        teacher.import(list, "Oak");
        for (const char* key : {"tab-lesson", "lessonGame-MathMaster", "setting-Equations",
                                "choice-Own equations", "setLesson"})
            rig.press(key);
        QVERIFY(rig.text("lessonAdvice").contains("none yet"));
        for (const char* key : {"tab-eye", "offeredGame-MathMaster", "tab-lesson"})
            rig.press(key);
        QVERIFY(rig.text("lessonAdvice").contains("hidden"));
        rig.press("lockTeacher");
        QVERIFY(!rig.shows("playNext"));
    }

    void namesFromTwoDevicesAreOffered() {
        const HomeFolder home;
        Tablet tablet;
        tablet.school.enrol("Class 3", {{"", "Ada", "O'Neil"}, {"", "Bo", "Birch"}});
        tablet.play(tablet.pupil("Bo").id, 7, 3);
        tablet.backUp(home.file("tablet.numberyard"));
        writeFile(home.file("notes.numberyard"), "Milk");
        Rig rig;
        TeacherPlayer teacher(rig);
        teacher.unlock();
        teacher.import(list, "Oak");
        mergeFile(rig, "notes.numberyard");
        QVERIFY(rig.text("message").contains("not a Numberyard backup"));
        rig.press("closeSheet");
        mergeFile(rig, "tablet.numberyard");
        for (const char* key : {"closeSheet", "match-Ada O'Neil", "choice-Two children", "joinAll", "accept"})
            rig.press(key);
        QVERIFY(!rig.shows("joinAll"));
        QCOMPARE(rig.school().pupilsOf(pupilOf(rig, "Bo").classId).size(), 6);
        QCOMPARE(rig.school().pupilsOf(rig.school().classNamed("Class 3").id).size(), 1);
        QCOMPARE(rig.recordsOf(pupilOf(rig, "Bo").id)->answerCount(), 3);
    }
};

NUMBERYARD_SUITE(TeacherTest)
#include "teacher_test.moc"
