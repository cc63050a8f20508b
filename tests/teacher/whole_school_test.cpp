#include "support/files.h"
#include "support/suite.h"
#include "teacher/taught_class.h"
#include "window/teacher_player.h"

using namespace numberyard;
using namespace numberyard::test;

// Looking after a school's classes: its lists, its groups, its leavers and its new year.
class WholeSchoolTest : public Suite {
    Q_OBJECT

    static constexpr auto headings = "First name,Surname,UPN,Class\n";

    static void enrolThreeYears(AppFixture& app) {
        app.school().enrol("Year 3", {{.id = {}, .given = "Ada", .family = "Ash", .schoolId = "S4471"},
                                      {.id = {}, .given = "Bo", .family = "Birch", .schoolId = "S9032"}});
        app.school().enrol("Year 4", {{.id = {}, .given = "Cy", .family = "Cole", .schoolId = "S1207"},
                                      {.id = {}, .given = "Di", .family = "Dale", .schoolId = "S6650"}});
        app.school().enrol("Year 5", {{.id = {}, .given = "Ed", .family = "Elm", .schoolId = "S3318"}});
        TeacherPlayer(app).unlock();
        app.press("tab-pupils");
    }

    // Ada stays, Bo moves up and Flo joins. Di and Ed are not on it, and nor is Ed's class.
    static void pasteTheSchool(AppFixture& app) {
        TeacherPlayer(app).paste(QString(headings) + "Ada,Ash,S4471,Year 3\nBo,Birch,S9032,Year 4\n"
                                                     "Cy,Cole,S1207,Year 4\nFlo,Fir,S7785,Year 3\n");
    }

    // Such as "Year 3: Ada Bo; left: Cy".
    static QString rollOf(AppFixture& app) {
        QStringList classes;
        for (const SchoolClass& each : app.school().classes()) {
            QStringList names{(each.id.isEmpty() ? "left" : each.name) + ':'};
            for (const Pupil& pupil : app.school().pupilsOf(each.id))
                names << pupil.given;
            classes << names.join(' ');
        }
        return classes.join("; ");
    }

    static QStringList firstCells(AppFixture& app) {
        QStringList texts;
        for (const teacher::Row& row : TablePlayer(app).shown().rows)
            texts << row.cells.first().text;
        return texts;
    }

    static void enterPin(AppFixture& app, const QString& digits) {
        app.hands().type(digits);
        app.press("accept");
        app.advance(500);
    }

private slots:
    void aFirstVisitSaysHowToBegin() {
        AppFixture app;
        TeacherPlayer(app).unlock();
        QVERIFY(app.shows("howToBegin") && app.shows("import") && app.shows("addClass") &&
                !app.shows("table"));
    }

    void oneFileShowsWhoJoinsMovesAndLeavesAndNobodyLeavesUnasked() {
        AppFixture app;
        enrolThreeYears(app);
        const QString before = rollOf(app);
        pasteTheSchool(app);
        QCOMPARE(firstCells(app),
                 QStringList({"Joining", "Flo", "Moving", "Bo", "Not on the list", "Di Dale", "Left out",
                              TablePlayer(app).cell("0").text, "Already here", "Ada", "Cy"}));
        QCOMPARE(TablePlayer(app).cell("Di Dale", "outcome").text, "Stays in the class");
        QCOMPARE(app.text("importLeaving"), "Nobody leaves");
        app.press("acceptImport");
        QCOMPARE(rollOf(app), before);
        TeacherPlayer(app).work({"accept", "closeSheet"});
        QCOMPARE(rollOf(app), "Year 3: Ada Flo; Year 4: Bo Cy Di; Year 5: Ed");
    }

    void theTeacherSaysWhoHasLeftAndOneUndoTakesItAllBack_data() {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QString>("roll");
        QTest::newRow("listed") << "Leaving these classes: 1"
                                << "Year 3: Ada Flo; Year 4: Bo Cy; Year 5: Ed; left: Di";
        QTest::newRow("all") << "Leaving any class: 2"
                             << "Year 3: Ada Flo; Year 4: Bo Cy; Year 5:; left: Di Ed";
    }

    void theTeacherSaysWhoHasLeftAndOneUndoTakesItAllBack() {
        const QFETCH(QString, choice);
        const QFETCH(QString, roll);
        AppFixture app;
        enrolThreeYears(app);
        TeacherPlayer teacher(app);
        pasteTheSchool(app);
        teacher.work({"importLeaving", "choices|" + choice});
        QCOMPARE(TablePlayer(app).cell("Di Dale", "outcome").text, "Leaves the school");
        QCOMPARE(TablePlayer(app).has("Ed Elm"), roll.endsWith("Ed"));
        app.press("acceptImport");
        QVERIFY(app.text("message").contains("Leaving Year 4: Di Dale"));
        teacher.work({"accept", "closeSheet"});
        QCOMPARE(rollOf(app), roll);
        app.press("undo");
        QCOMPARE(rollOf(app).section("; left", 0, 0), "Year 3: Ada Bo; Year 4: Cy Di; Year 5: Ed");

        // The next list asks afresh.
        pasteTheSchool(app);
        QCOMPARE(app.text("importLeaving"), "Nobody leaves");
    }

    void eachWhoIsNotOnTheListCanBeKeptOrLeaveByThemselves() {
        AppFixture app;
        enrolThreeYears(app);
        TeacherPlayer teacher(app);
        teacher.paste(QString(headings) + "Flo,Fir,S7785,Year 3\nCy,Cole,S1207,Year 4\n");
        teacher.work({"table|Bo Birch|toggle"});
        QCOMPARE(app.text("importLeaving"), "Leaving: 1");
        teacher.work({"importLeaving", "choices|Leaving these classes: 3", "table|Ada Ash|toggle"});
        QCOMPARE(TablePlayer(app).cell("Ada Ash", "outcome").text, "Stays in the class");
        teacher.work({"acceptImport", "accept", "closeSheet"});
        QCOMPARE(rollOf(app), "Year 3: Ada Flo; Year 4: Cy; Year 5: Ed; left: Bo Di");
    }

    void aMoverWithNoIdTakesTheirAnswersUnlessTheTeacherSaysItIsAnotherChild_data() {
        QTest::addColumn<bool>("same");
        QTest::newRow("the same child") << true;
        QTest::newRow("another") << false;
    }

    void aMoverWithNoIdTakesTheirAnswersUnlessTheTeacherSaysItIsAnotherChild() {
        const QFETCH(bool, same);
        AppFixture app;
        enrolThreeYears(app);
        practise(app, "Bo");
        TeacherPlayer teacher(app);
        // Ed's class is not on the list, so nothing says that he has gone from it.
        teacher.paste("First name,Surname,Class\nAda,Ash,Year 3\nBo,Birch,Year 4\nEd,Elm,Year 4\n");
        TablePlayer table(app);
        QCOMPARE(table.cell("Ed", "outcome").text, "New");
        QCOMPARE(table.cell("Bo", "outcome").text, "Comes from Year 3");
        if (!same)
            table.tap("Bo", "outcome");
        QCOMPARE(table.has("Bo Birch"), !same);
        app.press("acceptImport");
        if (same)
            app.press("accept");
        app.press("closeSheet");
        QCOMPARE(rollOf(app),
                 QString("Year 3: Ada%1; Year 4: Bo Cy Di Ed; Year 5: Ed").arg(same ? "" : " Bo"));
        const Pupil moved = app.school().pupilsOf(app.school().classNamed("Year 4").id).first();
        QCOMPARE(app.recordsOf(moved.id)->answerCount(), same ? 20 : 0);
        app.press("undo");
        QCOMPARE(rollOf(app).section("; left", 0, 0), "Year 3: Ada Bo; Year 4: Cy Di; Year 5: Ed");
    }

    void anImportDoesNotOpenThePageOfTheLastChildWhoWasLookedAt() {
        AppFixture app;
        enrolThreeYears(app);
        TeacherPlayer teacher(app);
        teacher.work({"tab-class", "table|Ada Ash", "tab-pupils"});
        pasteTheSchool(app);
        teacher.work({"acceptImport", "accept", "closeSheet"});
        QVERIFY(app.shows("import"));
    }

    void theCurriculumIsUndone() {
        AppFixture app;
        enrolThreeYears(app);
        TeacherPlayer teacher(app);
        for (const QString choice : {"england", "common-core"})
            teacher.work({"schoolMenu", "choices|Curriculum codes", "choices|choice-" + choice});
        teacher.work({"undo", "schoolMenu"});
        QCOMPARE(choices(app).cell("Curriculum codes").note, "England");
    }

    void aLeaverIsBroughtBackWithTheirAnswersOrErased() {
        AppFixture app;
        enrolThreeYears(app);
        practise(app, "Ada");
        for (const char* given : {"Ada", "Bo", "Cy"})
            app.school().leave(pupilCalled(app, given).id);
        TeacherPlayer teacher(app);
        teacher.work({"chooseClass", "choices|choice-"});
        QCOMPARE(TablePlayer(app).texts(), QStringList({"Ada Ash", "Bo Birch", "Cy Cole"}));
        QVERIFY(!app.shows("addPupil") && !app.shows("classMenu"));
        teacher.work({"table|Ada Ash|back", "choices|Year 5", "table|Bo Birch|erase", "accept"});
        QCOMPARE(rollOf(app), "Year 3:; Year 4: Di; Year 5: Ada Ed; left: Cy");
        QCOMPARE(app.recordsOf(pupilCalled(app, "Ada").id)->answerCount(), 20);
        teacher.work({"eraseLeavers", "accept"});
        QCOMPARE(rollOf(app), "Year 3:; Year 4: Di; Year 5: Ada Ed");
    }

    void groupsAreMadeTickedRenamedAndRemoved() {
        AppFixture app;
        enrolThreeYears(app);
        TeacherPlayer teacher(app);
        TablePlayer table(app);
        app.press("addGroup");
        teacher.type("Owls");
        app.press("addGroup");
        teacher.type("owls");
        QCOMPARE(app.text("refusal"), "Another group has that name.");
        teacher.type("Wrens");
        teacher.work(
            {"table|Ada Ash|Owls", "table|Bo Birch|Owls", "table|Bo Birch|Wrens", "table|Bo Birch|Owls"});
        const QList<Group> groups = app.school().classNamed("Year 3").groups;
        QCOMPARE(pupilCalled(app, "Ada").groups, QStringList{groups[0].id});
        QCOMPARE(pupilCalled(app, "Bo").groups, QStringList{groups[1].id});

        table.tapTitle("Owls");
        choices(app).tap("Rename");
        teacher.type("Larks");
        QCOMPARE(table.cell("Ada Ash", "Larks").words, "Yes");
        table.tapTitle("Larks");
        choices(app).tap("Remove");
        QCOMPARE(pupilCalled(app, "Ada").groups, QStringList());
        app.press("undo");
        QCOMPARE(table.cell("Ada Ash", "Larks").words, "Yes");
    }

    void passwordsAndSupportsAreShownButNoPasswordIsExported() {
        const HomeFolder home;
        AppFixture app;
        enrolThreeYears(app);
        TeacherPlayer teacher(app);
        const Pupil ada = pupilCalled(app, "Ada");
        app.school().setSupport(ada.id, "noClocks", true);
        app.school().addGroup(ada.classId, "Owls", {ada.id});
        practise(app, guestPupil);
        teacher.work({"classMenu", "choices|Switch picture passwords on"});
        const QList<int> password = pupilCalled(app, "Ada").password;
        QVERIFY(!password.isEmpty());
        for (qsizetype place = 0; place < password.size(); ++place)
            QCOMPARE(TablePlayer(app).cell("Ada Ash", QString("password-%1").arg(place)).picture,
                     "passwords/" + passwordPictures()[password[place]]);
        app.press("spreadsheet");
        QStringList lines;
        for (const QString& line :
             QString::fromUtf8(readFile(teacher.saveHere())).split("\r\n", Qt::SkipEmptyParts))
            lines << line.section(',', 3);
        QCOMPARE(lines, QStringList({"Name,Supports,Owls", "Ada Ash,No clocks,Yes", "Bo Birch,,No"}));
        teacher.work({"classMenu", "choices|Switch picture passwords off"});
        QCOMPARE(TablePlayer(app).shown().columns.size(), 3);
    }

    void aNewYearIsOneKeyAndOneUndo() {
        AppFixture app;
        enrolThreeYears(app);
        const QString before = rollOf(app);
        TeacherPlayer teacher(app);
        teacher.work({"schoolMenu", "choices|New school year"});
        QCOMPARE(TablePlayer(app).texts("next"), QStringList({"Year 4", "Year 5", "No class"}));
        QCOMPARE(app.text("pageDetail"), "Pupils who go on: 4 · Pupils who leave: 1");
        QCOMPARE(rollOf(app), before);
        teacher.work({"beginYear", "closeSheet"});
        QCOMPARE(rollOf(app), "Year 4: Ada Bo; Year 5: Cy Di; left: Ed");
        app.press("undo");
        QCOMPARE(rollOf(app), before);
    }

    void aClashIsExplainedAndStopsTheNewYearUntilItIsMended() {
        AppFixture app;
        enrolThreeYears(app);
        const QString before = rollOf(app);
        TeacherPlayer teacher(app);
        teacher.work(
            {"schoolMenu", "choices|New school year", "table|Year 4|fate", "choices|Pupils move on"});
        QCOMPARE(TablePlayer(app).cell("Year 3", "next").note,
                 "This class and Year 4 would both be called Year 4");
        app.press("beginYear");
        QVERIFY(app.text("message").startsWith("Two classes would be called Year 4."));
        QCOMPARE(rollOf(app), before);
        teacher.work({"closeSheet", "table|Year 3|rename"});
        teacher.type("Owls");
        QVERIFY(!app.shows("yearClash"));
        app.press("beginYear");
        QCOMPARE(rollOf(app), "Owls: Ada Bo; Year 4:; Year 5: Cy Di; left: Ed");
    }

    void classesMayKeepTheirNamesWhileThePupilsMoveOn() {
        AppFixture app;
        enrolThreeYears(app);
        TeacherPlayer(app).work(
            {"schoolMenu", "choices|New school year", "everyClass", "choices|Pupils move on", "beginYear"});
        QCOMPARE(rollOf(app), "Year 3:; Year 4: Ada Bo; Year 5: Cy Di; left: Ed");
    }

    void aCoverTeachersPinIsChosenAndRemovedAndMakesNoClass() {
        AppFixture app;
        enrolThreeYears(app);
        app.school().leave(pupilCalled(app, "Ed").id);
        TeacherPlayer teacher(app);
        teacher.work({"schoolMenu", "choices|Cover teacher's PIN"});
        enterPin(app, "1357");
        enterPin(app, "1357");
        teacher.work({"lockTeacher", "teacher"});
        enterPin(app, "1357");
        app.press("chooseClass");
        QCOMPARE(choices(app).texts(), QStringList({"Year 3", "Year 4", "Year 5"}));
        teacher.work({"closeSheet", "lockTeacher"});
        teacher.unlock();
        teacher.work(
            {"tab-pupils", "schoolMenu", "choices|Cover teacher's PIN", "choices|Remove", "schoolMenu"});
        QVERIFY(choices(app).cell("Cover teacher's PIN").note.startsWith("Not set."));
        QVERIFY(!app.application().shell().pin()->hasCover());
    }

    void aWholeLineIsHiddenInOneTapAndOneGameAlwaysStays() {
        AppFixture app;
        enrolThreeYears(app);
        app.press("tab-games");
        TablePlayer table(app);
        const auto hidden = [&app] { return app.school().classNamed("Year 3").hidden.size(); };
        table.tap("The whole line");
        QCOMPARE(hidden(), std::ssize(stationsOf(Strand{})));
        table.tapRow(6);
        QCOMPARE(table.cell("The whole line", "seen").text, QString("1 of %1").arg(hidden() + 1));
        app.press("undo");
        app.press("undo");
        QCOMPARE(hidden(), 0);
        for (int game = 0; game < 5; ++game)
            table.tapRow(game);
        QCOMPARE(hidden(), 4);
        QCOMPARE(app.text("message"), "A class needs at least one game to play.");
    }
};

NUMBERYARD_SUITE(WholeSchoolTest)
#include "whole_school_test.moc"
