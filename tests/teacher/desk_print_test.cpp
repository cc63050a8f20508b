#include "games/algebra/model/descriptor.h"
#include "school/print/reading_paper.h"
#include "support/suite.h"
#include "teacher/taught_class.h"
#include "window/teacher_player.h"

using namespace numberyard;
using namespace numberyard::test;

// What the Print page makes, as another program reads it.
class DeskPrintTest : public Suite {
    Q_OBJECT

    // Ada and Cy are the Owls.
    static void enrolOak(AppFixture& app) {
        app.school().enrol("Oak", {{"", "Ada", "Ash"}, {"", "Bo", "Birch"}, {"", "Cy", "Cole"}});
        app.school().addGroup(app.school().classNamed("Oak").id, "Owls",
                              {pupilCalled(app, "Ada").id, pupilCalled(app, "Cy").id});
    }

    static QStringList printed(AppFixture& app, const QStringList& steps) {
        TeacherPlayer teacher(app);
        if (!app.shows("tab-print"))
            teacher.unlock();
        teacher.work(QStringList{"tab-print"} + steps + QStringList{"savePdf"});
        return pagesOf(readFile(teacher.saveHere()));
    }

private slots:
    void initTestCase() {
        if (!canReadPdf())
            QSKIP("pdftotext is not installed");
    }

    void aGroupGetsSheetsOfChosenTables() {
        const HomeFolder home;
        AppFixture app;
        enrolOak(app);
        const QStringList pages =
            printed(app, {"table|Topic", "choices|Chosen tables", "table|Tables", "choices|7", "choices|2",
                          "choices|5", "choices|10", "closeSheet", "table|Questions", "choices|Dividing",
                          "table|For", "choices|Owls"});
        QVERIFY(pages[0].contains("AdaAsh") && pages[1].contains("CyCole") &&
                !pages.join("").contains("Birch"));
        QVERIFY(pages[0].contains("Dividing·7") && pages[0].count("÷7") == 12);
    }

    void anyTopicIsFoundUnderItsLine() {
        const HomeFolder home;
        AppFixture app;
        TeacherPlayer(app).unlock();
        TeacherPlayer(app).work({"tab-print", "table|Topic"});
        QVERIFY(std::ranges::count(choices(app).shown().rows, true, &teacher::Row::isHeading) >=
                std::ssize(mainLines));
        const QString last = choices(app).texts().last();
        choices(app).tapRow(-1);
        QVERIFY(printed(app, {}).first().contains(QString(last).remove(' ')));
    }

    void chosenPupilsGetTheTeachersOwnEquations() {
        const HomeFolder home;
        AppFixture app;
        enrolOak(app);
        algebra::EquationSets sets;
        sets.put({"set-1", "Friday", {"x+17=43"}});
        const SharedRecords school = app.records().of({schoolSubject});
        app.settle();
        algebra::setsIn(*school).set(sets);
        const QStringList pages =
            printed(app, {"table|Worksheet", "choices|Equations", "table|Topic", "choices|Friday",
                          "table|For", "choices|Some pupils…", "choices|Bo Birch", "closeSheet"});
        QCOMPARE(pages.size(), 2);
        QVERIFY(pages[0].contains("BoBirch") && pages[0].contains("17=43"));
    }

    void aChoiceOfPupilsIsNotCarriedToAnotherClass() {
        const HomeFolder home;
        AppFixture app;
        enrolOak(app);
        app.school().enrol("Yew", {{"", "Di", "Dale"}});
        const QStringList pages =
            printed(app, {"print-parents", "table|For", "choices|Some pupils…", "choices|Bo Birch",
                          "closeSheet", "chooseClass", "choices|Yew"});
        QCOMPARE(pages.size(), 1);
        QVERIFY(pages[0].contains("DiDale"));
    }

    void parentsPagesAndSignInCardsComeOnTheChosenPaper() {
        const HomeFolder home;
        AppFixture app;
        enrolOak(app);
        QCOMPARE(printed(app, {"print-parents"}).size(), 3);
        TeacherPlayer teacher(app);
        for (const auto& [paper, width] : {std::pair{"US Letter", "612"}, {"A4", "595"}}) {
            teacher.work({"print-cards", "table|Paper", QString("choices|") + paper, "savePdf"});
            const QByteArray pdf = readFile(teacher.saveHere());
            QVERIFY(pdf.contains(QByteArray("/MediaBox [0 0 ") + width));
            const QString cards = pagesOf(pdf).first();
            QVERIFY(cards.contains("Ada") && cards.contains("Bo") && cards.contains("Cy"));
        }
    }

    void aCertificateIsForWhatWasDoneBetweenItsDates() {
        const HomeFolder home;
        AppFixture app;
        enrolOak(app);
        practise(app, "Ada", {.topic = TopicId::BondsOfFive, .answers = 90, .time = 1500});
        practise(app, "Cy");
        app.comeBackIn(10);
        practise(app, "Ada", {.topic = TopicId::BondsOfFive, .answers = 13, .time = 1500});
        practise(app, "Ada", {.answers = 150, .time = 1500});
        practise(app, "Bo", {.isRight = [](int, const Question&) { return false; }});

        QStringList pages = printed(app, {"print-certificates"});
        QCOMPARE(pages.size(), 2);
        QVERIFY(pages[0].contains("AdaAsh") && pages[0].contains("253Rightanswers") &&
                pages[0].contains("Friendsof5"));
        QVERIFY(pages[1].contains("CyCole") && pages[1].contains("20Rightanswers"));
        QCOMPARE(TablePlayer(app).cell("Bo Birch", "value").text, "No right answers between these dates");

        pages = printed(app, {"table|Dates", "choices|Last 7 days"});
        QCOMPARE(pages.size(), 1);
        QVERIFY(pages[0].contains("163Rightanswers") && pages[0].contains("Friendsof10") &&
                !pages[0].contains("Friendsof5"));

        TeacherPlayer(app).work(
            {"table|For", "choices|Some pupils…", "choices|Bo Birch", "closeSheet", "savePdf"});
        QVERIFY(app.text("message").startsWith("None of these pupils") && !app.shows("fileSheet"));
    }
};

NUMBERYARD_SUITE(DeskPrintTest)
#include "desk_print_test.moc"
