#include "base/tokens.h"
#include "devices/site.h"
#include "school/print/reading_paper.h"
#include "support/files.h"
#include "support/suite.h"
#include "teacher/teacher_model.h"
#include "window/pretend_room.h"
#include "window/teacher_player.h"

#include <QTest>

using namespace numberyard;
using namespace numberyard::test;

// The desk on a teacher's device that has joined the school's server.
class HomeworkTest : public Suite {
    Q_OBJECT

    static QStringList codesIn(const QString& pdf) {
        QStringList codes;
        for (const auto& found : QRegularExpression("(?:[0-9A-Z]{4}-){3}[0-9A-Z]{4}")
                                     .globalMatch(pagesOf(readFile(pdf)).join(' ')))
            codes << found.captured();
        return codes;
    }

private slots:
    void cardsArePrintedOnceAndWithdrawn() {
        if (!canReadPdf())
            QSKIP("pdftotext is not installed");
        const HomeFolder home;
        Site site;
        site.start("--site https://maths.test");
        Device office;
        site.enrolThrough(office);
        AppFixture app({.policy = "pin = 2468\ninvitation = " +
                                  site.invite("--role teacher --class Oak").text().toUtf8()});
        const room::RoomModel& room = *app.application().shell().room();
        NUMBERYARD_AWAIT(app, app.school().classes().size() == 1 && room.member()->exchange()->isSettled());
        const auto opens = [&](const QString& code) {
            app.settle();
            QCoreApplication::sendPostedEvents();
            NUMBERYARD_AWAIT(app, room.member()->exchange()->isDrained());
            return site.post("/card", {{"code", code}}).text("child");
        };

        TeacherPlayer teacher(app);
        teacher.unlock();
        teacher.work({"tab-print", "print-homework", "savePdf"});
        const QStringList first = codesIn(teacher.saveHere());
        QCOMPARE(first.size(), 2);
        QCOMPARE(opens(first[0]), tokenOf(office.pupil("Ada").id.toUtf8()));
        QCOMPARE(TablePlayer(app).cell("Bo Birchall", "value").text, "Has a card");

        teacher.work({"table|Ada Ashgrove", "accept"});
        QCOMPARE(opens(first[0]), QString());
        teacher.work({"savePdf", "choices|Only those with no card: 1"});
        const QStringList second = codesIn(teacher.saveHere());
        QCOMPARE(second.size(), 1);
        QCOMPARE(opens(second[0]), tokenOf(office.pupil("Ada").id.toUtf8()));
        QCOMPARE(opens(first[1]), tokenOf(office.pupil("Bo").id.toUtf8()));

        const QString log = site.ask("audit").toJson(QJsonDocument::Compact);
        QVERIFY2(
            log.contains(QRegularExpression(
                R"("did":"exported","time":"[^"]+","what":"Homework cards","who":"device 2 [^"]+","whom":\["Oak"\])")),
            qPrintable(log));
        QVERIFY(log.contains(R"("what":"Today")"));
    }

    // The hub would take a part of each, or none, while the desk showed it as done.
    void aTeacherOfOneClassIsToldWhatOnlyTheHeadCanDo() {
        Board board;
        board.school.enrol("Year 1 Oak", {listed("Ada", "Ashgrove")});
        board.school.enrol("Year 2 Oak", {listed("Bo", "Birchall")});
        AppFixture app({.policy = "pin = 2468\ninvitation = " +
                                  board.invite(sync::Role::Teacher, {"Year 1 Oak"}).text().toUtf8()});
        NUMBERYARD_AWAIT(app, !app.school().classes().isEmpty());
        TeacherPlayer teacher(app);
        teacher.unlock();
        for (const QStringList& steps : {QStringList{"chooseClass", "choices|New class"},
                                         {"classMenu", "choices|Rename class"},
                                         {"schoolMenu", "choices|New school year"}}) {
            teacher.work(QStringList{"tab-pupils"} + steps);
            QVERIFY2(app.text("message").startsWith("Only the head"), qPrintable(steps.last()));
            app.press("closeSheet");
        }
    }

    void noFigureIsShownUntilItsAnswersHaveCome() {
        Board board;
        board.school.enrol("Oak", {listed("Ada", "Ashgrove")});
        board.play(board.pupil("Ada").id, 7, 1600);
        AppFixture app({.policy = "pin = 2468\ninvitation = " +
                                  board.invite(sync::Role::Teacher, {"Oak"}).text().toUtf8()});
        NUMBERYARD_AWAIT(app, !app.school().classes().isEmpty());
        app.application().shell().openTeacher();
        const teacher::ClassWatch& watch =
            *qobject_cast<teacher::TeacherModel*>(app.application().shell().teacher())->watch();
        QVERIFY(app.application().shell().room()->isFetching());
        NUMBERYARD_AWAIT(app, watch.isReady());
        QCOMPARE(watch.observed().front().ledger.totalsOf({}).answers, 1600);
    }

    void aTeachersDeviceThatAPolicyJoinsOffersNoPinToChoose() {
        Board board;
        board.school.enrol("Oak", {listed("Ada", "Ashgrove")});
        AppFixture app({.policy = "invitation = " + board.invite(sync::Role::Teacher).text().toUtf8()});
        NUMBERYARD_AWAIT(app, !app.school().classes().isEmpty());
        QVERIFY(!app.shows("teacher"));
        QVERIFY(app.application().shell().notice().contains("Set one in its policy"));
    }
};

NUMBERYARD_SUITE(HomeworkTest)
#include "homework_test.moc"
