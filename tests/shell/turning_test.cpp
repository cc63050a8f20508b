#include "support/suite.h"
#include "window/tour.h"

using namespace numberyard::test;

// While a screen turns, some bindings are still those of the other way up. A loop among them warns, and so
// fails.
class TurningTest : public Suite {
    Q_OBJECT

private slots:
    void everyScreenTurnsAndTurnsBack_data() {
        QTest::addColumn<int>("place");
        for (int place = 0; const TourPart& part : tourParts())
            QTest::newRow(qPrintable(part.name)) << place++;
    }

    void everyScreenTurnsAndTurnsBack() {
        const QFETCH(int, place);
        AppFixture app;
        const QSize usual = app.window()->size();
        tourParts().at(place).play(app, [&](const QString&) {
            for (const QSize size : {QSize(600, 900), QSize(1400, 600), usual}) {
                app.window()->resize(size);
                QTRY_COMPARE(app.window()->contentItem()->size(), size);
                app.render();
            }
        });
    }
};

NUMBERYARD_SUITE(TurningTest)
#include "turning_test.moc"
