#include "devices/tablet.h"
#include "learning/insight.h"
#include "school/words/figure_words.h"
#include "school/words/learning_words.h"
#include "school/words/question_words.h"
#include "support/files.h"
#include "support/suite.h"
#include "teacher/taught_class.h"
#include "teacher/widgets/calendar.h"
#include "window/table_player.h"
#include "window/teacher_player.h"

using namespace numberyard;
using namespace numberyard::test;

// The desk's figures, and the tables that show them.
class DeskTest : public Suite {
    Q_OBJECT

    // Ada is quick and right, Bo is slow and misses every other one, and the third has not played.
    static void teachOak(AppFixture& app) {
        app.school().enrol("Oak", {{"", "Ada", "Ash"}, {"", "Bo", "Birch"}, {"", "=1+1", "Zoë"}});
        practise(app, "Ada", {.answers = 60, .time = 2000});
        practise(app, "Bo", {.answers = 40, .time = 6000, .isRight = [](int place, const Question&) {
                                 return place % 2 == 0;
                             }});
        TeacherPlayer(app).unlock();
    }

    static void teachThirty(AppFixture& app) {
        QList<Pupil> list;
        for (int number = 10; number < 40; ++number)
            list << Pupil{"", QStringLiteral("Pupil%1").arg(number)};
        app.school().enrol("Elm", list);
        TeacherPlayer(app).unlock();
        app.press("tab-class");
    }

    static QStringList linesOf(const QString& path) {
        return QString::fromUtf8(readFile(path).mid(3)).split("\r\n", Qt::SkipEmptyParts);
    }

private slots:
    void classSaysWhoDidTheWorkInOneTap() {
        AppFixture app;
        teachOak(app);
        app.press("tab-class");
        const TablePlayer table(app);
        QCOMPARE(table.texts(), QStringList({"=1+1 Zoë", "Ada Ash", "Bo Birch"}));
        QCOMPARE(table.texts("Last played"), QStringList({"Never", "Today", "Today"}));
        QCOMPARE(table.texts("Minutes"), QStringList({"0", "2", "4"}));
        QCOMPARE(table.texts("Accuracy"), QStringList({"", "100%", "50%"}));
        QCOMPARE(table.texts("Speed"), QStringList({"", "2.0 s", "6.0 s"}));
        // One sitting shows no change, however many answers it has.
        QCOMPARE(table.cell("Ada Ash", "Change").words, "Too early");
    }

    // A wrapped Text's natural width depends a little on where it wraps, so it must not set its own width.
    void wordsSettleAsTheWindowAndTheLanguageChange() {
        AppFixture app;
        teachOak(app);
        app.press("tab-class");
        const double english = app.item("chooseClass")->width();
        for (const QString& language : ShellModel::languages() + QStringList{"en"}) {
            app.application().shell().preferences()->setLanguage(language);
            for (const QSize size : {QSize(480, 480), QSize(1400, 600), QSize(600, 900), QSize(1024, 600)}) {
                app.window()->resize(size);
                QCoreApplication::processEvents();
                app.advance(stepMs);
            }
        }
        QCOMPARE(app.item("chooseClass")->width(), english);
    }

    void aTableIsExportedAsItIsSortedAndFiltered() {
        const HomeFolder home;
        AppFixture app;
        teachOak(app);
        app.press("tab-class");
        TablePlayer table(app);
        table.tapTitle("Accuracy");
        QCOMPARE(table.texts(), QStringList({"Bo Birch", "Ada Ash", "=1+1 Zoë"}));
        QVERIFY(app.text("tableFoot").endsWith(measureMeaning(Measure::Accuracy)));
        table.tapTitle("Accuracy");
        const auto exported = [&app] {
            app.press("spreadsheet");
            choices(app).tap("This table");
            return linesOf(TeacherPlayer(app).saveHere());
        };
        const QString today = dateOfDay(app.records().schoolDay()).toString(Qt::ISODate);
        const QString about =
            "Oak," + dateOfDay(app.records().schoolDay() - 6).toString(Qt::ISODate) + ',' + today + ',';
        const QStringList all = exported();
        QVERIFY(all[0].startsWith(
            "About,From,Until,Name,Last played,Days,Minutes,Assignments done,Accuracy (%),Speed (seconds),"));
        QCOMPARE(all[1], about + "Ada Ash," + today + ",1,2,,100,2,Too early,");
        QCOMPARE(all[3], about + "'=1+1 Zoë,Never,0,0,,,,Too early,");

        app.press("find");
        TeacherPlayer(app).type("Zoe");
        QCOMPARE(table.texts(), QStringList{"=1+1 Zoë"});
        QCOMPARE(exported(), QStringList({all[0], all[3]}));
        app.press("find");
        QCOMPARE(table.texts().size(), 3);
    }

    void aTableFollowsNewAnswersWithoutLosingItsPlace() {
        const QTemporaryDir carried;
        AppFixture app;
        teachThirty(app);
        TablePlayer table(app);
        table.tapTitle("Name");
        table.tapTitle("Name");
        const QPointF middle = app.centre("table");
        app.hands().land(1, middle + QPointF(0, 100));
        for (int step = 1; step <= 10; ++step) {
            app.hands().slide(1, middle + QPointF(0, 100 - (20 * step)));
            app.advance(stepMs);
        }
        app.hands().lift(1);
        app.advance(500);
        const QPointF place = table.view().model()->place().scrolled;
        QVERIFY(place.y() > 10 && app.shows("choosePeriod"));

        Tablet tablet;
        app.records().backUpTo(carried.filePath("board"), &app.records(), [](const Transfer&) {});
        app.settle();
        tablet.merge({carried.filePath("board")});
        tablet.play(tablet.pupil("Pupil25").id, 7, 3);
        tablet.backUp(carried.filePath("tablet"));
        app.school().merge({carried.filePath("tablet")}, &app.school(), [](const Merged&) {});
        app.advance(500);
        QCOMPARE(table.cell("Pupil25", "Last played").text, "Today");
        QCOMPARE(table.view().model()->place().scrolled, place);
        QCOMPARE(table.texts().first(), "Pupil39");

        // And so does a look at one of them.
        app.tapAt(middle - QPointF(app.item("table")->width() * 0.45, 0));
        app.advance(500);
        QVERIFY(app.text("pageTitle").contains(QRegularExpression("^Pupil[23]")));
        app.press("pageBack");
        QCOMPARE(table.view().model()->place().scrolled, place);
    }

    void theKeyboardSteersFiltersAndOpens() {
        AppFixture app;
        teachThirty(app);
        while (!app.item("table")->hasActiveFocus())
            app.hands().key(Qt::Key_Tab);
        app.hands().key(Qt::Key_End);
        QCOMPARE(accessibleName(app.item("table")), "Name, Pupil39");
        app.hands().key(Qt::Key_Right);
        QCOMPARE(accessibleName(app.item("table")), "Pupil39, Last played, Never");
        app.hands().type("l17");
        QCOMPARE(TablePlayer(app).texts(), QStringList{"Pupil17"});
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return})
            app.hands().key(key);
        app.advance(500);
        QCOMPARE(app.text("pageTitle"), "Pupil17");
        app.hands().key(Qt::Key_Escape);
        app.advance(500);
        QCOMPARE(TablePlayer(app).texts(), QStringList{"Pupil17"});
    }

    void findOpensTheKeyboardForAFingerAndNotForAMouse() {
        AppFixture app;
        teachThirty(app);
        app.press("find");
        QVERIFY(app.shows("nameSheet"));
        app.hands().key(Qt::Key_Escape);
        app.advance(500);
        const QPoint key = app.centre("find").toPoint();
        QTest::mouseMove(app.window(), key);
        QTest::mouseClick(app.window(), Qt::LeftButton, {}, key);
        app.advance(500);
        QCOMPARE(app.text("tableFoot"), "Type what you are looking for.");
        app.hands().type("17");
        app.advance(500);
        QCOMPARE(TablePlayer(app).texts(), QStringList{"Pupil17"});
    }

    void oneSlipAtSeveralFactsIsOneGroup() {
        AppFixture app;
        app.school().enrol("Oak", {{"", "Ada", "Ash"}, {"", "Bo", "Birch"}});
        for (const char* given : {"Ada", "Bo"})
            practise(app, given, {.answers = 40, .isRight = [](int, const Question&) { return false; }});
        TeacherPlayer(app).unlock();
        const TablePlayer table(app);
        QStringList slips;
        for (int place = 0; table.has(QString("slip-%1").arg(place)); ++place)
            slips << table.cell(QString("slip-%1").arg(place), "what").text;
        QVERIFY(!slips.isEmpty());
        QCOMPARE(slips.removeDuplicates(), 0);
    }

    void aWholeWeekIsOneTick() {
        AppFixture app;
        teachOak(app);
        const int next = teacher::weekBeginningOf(app.records().schoolDay()) + 7;
        TeacherPlayer(app).work({"tab-plan", "newLesson", "table|Days",
                                 "choices|choice-week-" + QString::number(next), "closeSheet",
                                 "saveAssignment"});
        const QList<int> days = app.school().classNamed("Oak").assignments.value(0).days;
        QCOMPARE(std::ranges::count_if(days, [next](int day) { return day >= next; }), 5);
    }

    void theGridGoesDownToFactsAndAnswers() {
        AppFixture app;
        teachOak(app);
        app.press("tab-curriculum");
        TablePlayer table(app);
        QCOMPARE(table.cell("Ada Ash", "Friends of 10").words, "Fluent, mastered");
        QCOMPARE(table.cell("=1+1 Zoë", "Friends of 10").words, "Untried");
        QCOMPARE(table.shown().totals.last().text, "1");
        table.tapTitle("Friends of 10");
        QCOMPARE(table.cell("Bo Birch", "6+?=10").words, "Slow");
        QCOMPARE(table.cell("Bo Birch", "7+?=10").words, "Wrong");
        table.tap("Bo Birch", "7+?=10");
        QCOMPARE(table.texts("Result"), QStringList(4, "Wrong"));
        QVERIFY(table.texts("Answer given").first().contains('2'));
        table.tapRow(0);
        QCOMPARE(table.texts().size(), 40);
        app.press("pageBack");
        app.press("pageBack");
        QCOMPARE(app.text("pageTitle"), "Friends of 10");

        // It is for those who are not fluent.
        app.press("assign");
        QCOMPARE(pupilCalled(app, "Bo").assignments.size(), 1);
        QVERIFY(pupilCalled(app, "Ada").assignments.isEmpty());
        QCOMPARE(app.text("assign"), "Assigned");
    }

    void aPupilsPageHasTheirTablesAndEachLineOfAlgebra() {
        AppFixture app;
        app.school().enrol("Oak", {{"", "Ada", "Ash"}});
        practise(app, "Ada",
                 {TopicId::TimesTables, 2 * static_cast<int>(factsOf(TopicId::TimesTables).size()), 2000,
                  [](int, const Question& fact) { return fact.item() != "7*8=?"; }});
        const SharedRecords records = app.recordsOf(pupilCalled(app, "Ada").id);
        const QString round = records->beginRound("algebra", {});
        records->record(round,
                        {TopicId::SolvingWithWorking, "2*x+3=11", "2*x=11", false, false, 9000, "one-side"});
        records->record(round, {TopicId::SolvingWithWorking, "2*x+3=11", "2*x=8", true, false, 9000});
        TeacherPlayer(app).unlock();
        app.press("tab-class");
        TablePlayer table(app);
        table.tap("Ada Ash");
        const TablePlayer heatmap(app, "heatmap");
        QCOMPARE(heatmap.texts().size(), 12);
        QCOMPARE(heatmap.cell("7", "8").words, "Wrong");
        QCOMPARE(heatmap.cell("8", "7").words, "Fluent");
        QCOMPARE(heatmap.cell("12", "12").words, "Fluent");
        app.press("part-2");
        table.tapRow(0);
        QCOMPARE(table.texts("Answer given"), QStringList({"\u20662×x=11\u2069", "\u20662×x=8\u2069"}));
        QCOMPARE(table.shown().rows.first().cells[1].note, "Only one side");
    }

    void anAnswerIsShownWithItsQuestionAsItWasAsked() {
        AppFixture app;
        app.school().enrol("Oak", {{"", "Ada", "Ash"}});
        const SharedRecords records = app.recordsOf(pupilCalled(app, "Ada").id);
        const QString round = records->beginRound("race", {});
        Random random(7);
        std::vector<Question> asked;
        for (const Question& item : allItems()) {
            asked.push_back(item.another(random));
            records->record(round, asked.back().attempt("", 3000));
        }
        // A later version may make another question from the same seed.
        Attempt unknown = asked.back().attempt("", 3000);
        unknown.item = "47+38=?";
        records->record(round, unknown);

        TeacherPlayer teacher(app);
        teacher.unlock();
        teacher.work({"tab-class", "table|Ada Ash", "part-2"});
        TablePlayer(app).tapRow(0);
        const QList<teacher::Row> rows = TablePlayer(app).shown().rows;
        const auto plain = [](QString text) { return text.remove(u'\u2066').remove(u'\u2069'); };
        QCOMPARE(rows.size(), std::ssize(asked) + 1);
        for (qsizetype place = 0; const Question& question : asked) {
            const teacher::Cell& cell = rows[place++].cells.first();
            QCOMPARE(plain(cell.text), askedText(question));
            QCOMPARE(plain(cell.note), "The answer is " + notationText(question.answer()));
        }
        QCOMPARE(plain(rows.last().cells.first().text), "47 + 38 = ?");
        QCOMPARE(rows.last().cells.first().note, "");
    }

    void aNewLessonStartsFromWhatTheClassIsDoing() {
        AppFixture app;
        app.school().enrol("Oak", {{"", "Ada", "Ash"}, {"", "Bo", "Birch"}, {"", "Cy", "Cole"}});
        practise(app, "Ada", {TopicId::BondsOfTen, 200});
        for (const char* given : {"Bo", "Cy"})
            practise(app, given, {TopicId::Doubles, 50});
        TeacherPlayer teacher(app);
        teacher.unlock();
        teacher.work({"tab-plan", "newLesson"});
        QCOMPARE(TablePlayer(app).cell("setting-sets", "value").text, topicName(TopicId::Doubles));
    }

    void receptionIsAYearLikeAnyOther() {
        AppFixture app;
        for (const char* name : {"Reception Oak", "Reception Elm", "1 Oak", "1 Elm"})
            app.school().enrol(name, {{"", name, "Ash"}});
        TeacherPlayer teacher(app);
        teacher.unlock();
        teacher.work({"tab-progress", "by-0"});
        QCOMPARE(TablePlayer(app).cell("Reception", "played").text, "0 of 2");
        QCOMPARE(TablePlayer(app).cell("Year 1", "played").text, "0 of 2");
        TablePlayer(app).tap("Reception");
        QCOMPARE(TablePlayer(app).texts(), QStringList({"Reception Elm", "Reception Oak"}));
    }

    void aRoundIsGivenToAnotherPupilAndTakenBack() {
        AppFixture app;
        teachOak(app);
        TablePlayer table(app);
        app.press("tab-class");
        table.tap("Bo Birch");
        app.press("part-2");
        table.tapRow(0);
        app.press("reassign");
        choices(app).tap("=1+1");
        QCOMPARE(app.text("tableExcuse"), "This pupil has not played yet.");
        app.press("tab-class");
        QCOMPARE(table.texts("Minutes"), QStringList({"4", "2", "0"}));
        app.press("undo");
        QCOMPARE(table.texts("Minutes"), QStringList({"0", "2", "4"}));
    }

    void anyDatesCanBeChosen() {
        AppFixture app;
        app.school().enrol("Oak", {{"", "Ada", "Ash"}});
        practise(app, "Ada", {.answers = 60});
        const int then = app.records().schoolDay();
        app.comeBackIn(40);
        practise(app, "Ada", {.answers = 20});
        TeacherPlayer(app).unlock();
        app.press("tab-class");
        QCOMPARE(TablePlayer(app).texts("Minutes"), QStringList{"1"});
        app.press("choosePeriod");
        choices(app).tap("Other dates…");
        for (const int day : {then, then + 2})
            choices(app).tap(teacher::calendarRowOf(day),
                             QString::number(day - teacher::weekBeginningOf(day)));
        QCOMPARE(app.text("choosePeriod"), datesText({then, then + 2}));
        QCOMPARE(TablePlayer(app).texts("Minutes"), QStringList{"3"});
    }

    void changingATargetKeepsTheWorkAndChangingTheLessonDoesNot() {
        AppFixture app;
        teachOak(app);
        TablePlayer table(app);
        for (const char* key : {"tab-plan", "newLesson", "saveAssignment"})
            app.press(key);
        const auto planned = [&app] { return app.school().classNamed("Oak").assignments; };
        const QString id = planned().value(0).id;
        table.tapRow(0);
        app.press("editAssignment");
        table.tap("Target");
        choices(app).tap("5 minutes");
        app.press("saveAssignment");
        QVERIFY(planned().size() == 1 && planned().first().id == id && planned().first().target == 5);
        app.press("editAssignment");
        table.tap("Game");
        choices(app).tap("Soroban");
        app.press("saveAssignment");
        QVERIFY(planned().size() == 1 && planned().first().id != id);
        app.press("weekAfter");
        app.press("repeatWeek");
        QCOMPARE(planned().last().days.first(), planned().first().days.first() + 7);
    }
};

NUMBERYARD_SUITE(DeskTest)
#include "desk_test.moc"
