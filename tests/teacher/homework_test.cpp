#include "base/tokens.h"
#include "devices/site.h"
#include "school/print/reading_paper.h"
#include "support/files.h"
#include "support/suite.h"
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
