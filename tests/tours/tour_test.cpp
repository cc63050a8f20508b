#include "support/files.h"
#include "support/suite.h"
#include "window/layout_faults.h"
#include "window/teacher_player.h"
#include "window/tour.h"

using namespace numberyard;
using namespace numberyard::test;

// Tours.cmake runs this once for each part of the tour in each configuration.
class TourTest : public Suite {
    Q_OBJECT

private slots:
    void everyScreenFits_data() {
        QTest::addColumn<QStringList>("cells");
        const QString table = readFile(sourcePath("tests/tours/configurations.csv"));
        for (const QString& row : table.simplified().section("what else ", 1).split(' '))
            QTest::newRow(qPrintable(row.section(',', 0, 0))) << row.split(',');
    }

    void everyScreenFits() {
        const QFETCH(QStringList, cells);
        const QSize size(cells[1].toInt(), cells[2].toInt());
        const int inset = cells[4].toInt();
        const QString& extra = cells[5];
        QVERIFY(QStringList({"", "lowReach", "signedIn", "largeText", "contrast"}).contains(extra));
        AppFixture app({.size = size, .language = cells[3], .supports = {.largeText = extra == "largeText"}});
        app.application().shell().preferences()->setLowReach(extra == "lowReach");
        for (const char* side : {"insetLeft", "insetTop", "insetRight", "insetBottom"})
            app.window()->setProperty(side, inset);
        if (extra == "signedIn")
            signInWith(app, {"largeText", "leftHanded"});
        app.advance(500);
        const QRectF room = QRectF(QPointF(), size).adjusted(inset, inset, -inset, -inset);

        int screens = 0;
        QStringList faults;
        tour(app, [&](const QString& screen) {
            ++screens;
            for (const QString& fault :
                 extra == "contrast" ? contrastFaults(app) : layoutFaults(app, room, extra == "lowReach"))
                faults << screen + ": " + fault;
        });
        QVERIFY2(screens > 0 && faults.isEmpty(), qPrintable('\n' + faults.join('\n')));
    }
};

NUMBERYARD_SUITE(TourTest)
#include "tour_test.moc"
