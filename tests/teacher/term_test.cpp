#include "games/race/window/traveller.h"
#include "school/print/reading_paper.h"
#include "support/files.h"
#include "support/suite.h"
#include "teacher/taught_class.h"
#include "window/table_player.h"
#include "window/teacher_player.h"

using namespace numberyard;
using namespace numberyard::test;

// One school's term at the desk, from its class lists to the next year.
class TermTest : public Suite {
    Q_OBJECT

    static constexpr auto schoolList =
        "First name,Surname,UPN,Class\nAda,Ash,S4471,Year 2\nBo,Birch,S9032,Year 2\n"
        "Cy,Cole,S1207,Year 2\nDi,Dale,S6650,Year 2\nEd,Elm,S3318,Year 3\nFlo,Fir,S7785,Year 3\n";

    static void giveCoverPin(AppFixture& app) {
        app.hands().type("1357");
        app.press("accept");
        app.advance(500);
    }

    static void setUpSchool(AppFixture& app, TeacherPlayer& teacher) {
        teacher.unlock();
        teacher.paste(schoolList);
        teacher.work({"acceptImport", "closeSheet", "chooseClass", "choices|Year 2", "addGroup"});
        teacher.type("Owls");
        teacher.work(
            {"table|Ada Ash|Owls", "table|Bo Birch|Owls", "schoolMenu", "choices|Cover teacher's PIN"});
        giveCoverPin(app);
        giveCoverPin(app);
    }

    // For the Owls, on every day that is left of the week.
    static void planAWeek(TeacherPlayer& teacher) {
        teacher.work({"tab-plan", "newLesson", "table|Questions", "choices|Doubles", "closeSheet",
                      "table|For", "choices|Owls", "table|Target", "choices|10 right answers",
                      "saveAssignment", "lockTeacher"});
    }

    static void playWhatGoStarts(AppFixture& app) {
        app.press("playNext");
        if (app.shows("closeHelp"))
            app.press("closeHelp");
        Traveller(app).travel();
        app.press("resultsHome");
    }

    // Twice a week. Ada and Ed improve, Cy never gets halves, and Di stops after a fortnight.
    static void practiseForWeeks(AppFixture& app) {
        constexpr int sessions = 12;
        for (int session = 0; session < sessions; ++session) {
            app.comeBackIn(session % 2 == 0 ? 4 : 3);
            const auto improving = [session](int place, const Question&) {
                return (place + session) % 12 >= 6 - (session / 2);
            };
            for (const char* given : {"Ada", "Ed"})
                practise(app, given, {.answers = 30, .isRight = improving});
            for (const char* given : {"Bo", "Flo"})
                practise(app, given, {.isRight = [](int place, const Question&) { return place % 7 != 3; }});
            practise(
                app, "Cy",
                {.topic = TopicId::Halves, .time = 3500, .isRight = [session](int place, const Question&) {
                     return (place + session) % 3 == 0;
                 }});
            if (session < 4)
                practise(app, "Di");
        }
    }

private slots:
    void aTerm() {
        if (!canReadPdf())
            QSKIP("pdftotext is not installed");
        const HomeFolder home;
        AppFixture app({.size = {1366, 768}});
        TeacherPlayer teacher(app);
        const TablePlayer table(app);
        setUpSchool(app, teacher);
        planAWeek(teacher);

        // A cover lesson. Ada does the work, and Cy is not an Owl.
        app.press("pupil-Cy");
        QCOMPARE(app.text("playNext"), "Find my station");
        teacher.work({"handOver", "pupil-Ada"});
        QVERIFY(app.text("playNext").contains("Doubles"));
        playWhatGoStarts(app);
        teacher.work({"handOver", "teacher"});
        giveCoverPin(app);
        QCOMPARE(table.cell("Doubles", "Today").text, "1 of 2");
        teacher.work({"table|Doubles"});
        QCOMPARE(table.texts("Target"), QStringList({"Done", "0 of 10"}));
        const int changes = app.records().facts().count;
        teacher.work({"table|Ada Ash"});
        QCOMPARE(app.text("pageTitle"), "Doubles");
        for (const char* key : {"tab-today", "tab-pupils", "newLesson", "editAssignment", "removeAssignment",
                                "undo", "spreadsheet"})
            QVERIFY2(!app.shows(key), key);
        QCOMPARE(app.records().facts().count, changes);

        // Today needs no tap, and one turns a finding into a reteach.
        practiseForWeeks(app);
        teacher.unlock();
        QCOMPARE(table.cell("Cy Cole", "Why").text, "Stuck");
        QCOMPARE(table.cell("Cy Cole", "What shows it").text, "Halves");
        QCOMPARE(table.cell("Di Dale", "Why").text, "Not practising");
        QVERIFY(!table.has("Ada Ash") && !table.has("Bo Birch"));
        teacher.work({"table|Cy Cole"});
        QVERIFY(app.text("finding").startsWith("Stuck · Halves"));
        teacher.work({"pageBack", "table|Cy Cole|assign"});
        QCOMPARE(table.cell("Cy Cole", "assign").text, "Assigned");
        teacher.work({"table|Cy Cole|worksheet"});
        const QString sheet = pagesOf(readFile(teacher.saveHere())).first();
        QVERIFY(sheet.contains("CyCole") && sheet.contains("Halves"));
        teacher.work({"lockTeacher", "pupil-Cy"});
        QVERIFY(app.text("playNext").contains("Halves"));
        playWhatGoStarts(app);
        app.press("handOver");

        // Parents' evening: the page says what the desk does.
        teacher.unlock();
        teacher.work({"tab-class", "choosePeriod", "choices|Last 12 weeks"});
        QCOMPARE(table.cell("Ada Ash", "Change").text, "Improving");
        QCOMPARE(table.cell("Bo Birch", "Change").text, "Steady");
        const QString accuracy = table.cell("Ada Ash", "Accuracy").text;
        teacher.work({"tab-print", "print-parents", "savePdf"});
        const QStringList pages = pagesOf(readFile(teacher.saveHere()));
        QCOMPARE(pages.size(), 4);
        QVERIFY2(pages[0].contains("AdaAsh") && pages[0].contains("Improving") && pages[0].contains(accuracy),
                 qPrintable(pages[0]));

        // The head's page names every class, and no child.
        teacher.work({"tab-progress"});
        QCOMPARE(table.texts("Played"), QStringList({"4 of 4", "2 of 2"}));
        app.press("headsPage");
        const QString head = pagesOf(readFile(teacher.saveHere())).join("");
        QVERIFY(head.contains("Year2") && head.contains("Year3") && !head.contains("Ash"));

        // A slip of the finger, and its undoing.
        teacher.work({"tab-class", "table|Bo Birch", "part-3", "movePupil", "choices|Year 3"});
        QVERIFY(!table.has("Bo Birch"));
        app.press("undo");
        QCOMPARE(table.cell("Bo Birch", "Days").text, "12");
        QCOMPARE(pupilCalled(app, "Bo").groups.size(), 1);

        // The new year keeps every answer.
        teacher.work(
            {"tab-pupils", "schoolMenu", "choices|New school year", "beginYear", "closeSheet", "tab-class"});
        QCOMPARE(app.text("chooseClass"), "Year 3");
        QCOMPARE(table.cell("Ada Ash", "Accuracy").text, accuracy);
        QVERIFY(pupilCalled(app, "Ed").classId.isEmpty() &&
                app.recordsOf(pupilCalled(app, "Ed").id)->answerCount() == 360);
    }
};

NUMBERYARD_SUITE(TermTest)
#include "term_test.moc"
