#include "games/race/window/race_player.h"
#include "support/suite.h"
#include "ui/input/navigator.h"
#include "window/layout_faults.h"
#include "window/teacher_player.h"
#include "window/tour.h"

#include <QProcess>

using namespace numberyard;
using namespace numberyard::test;

class LayoutTest : public Suite {
    Q_OBJECT

private slots:
    void aMistypedPartOrConfigurationFails() {
        qputenv("NUMBERYARD_TOUR", "sorban");
        const auto restore = qScopeGuard([] { qunsetenv("NUMBERYARD_TOUR"); });
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, tourParts());
        qputenv("NUMBERYARD_TOUR", "home");
        for (const QString configuration : {"smallest", "smalest"}) {
            QProcess run;
            run.start(QCoreApplication::applicationFilePath(),
                      {"tour_test", "everyScreenFits:" + configuration});
            QVERIFY(run.waitForFinished(-1));
            QCOMPARE(run.exitCode() == 0, configuration == "smallest");
        }
    }

    void theChecksNoticeAFault() {
        AppFixture app;
        QCOMPARE(overlapFaults(app) + keyboardFaults(app), QStringList());
        app.item("game-soroban")->setPosition(app.item("game-race")->position());
        QVERIFY(overlapFaults(app).contains("\"Soroban\" overlaps \"Complement Race\""));
        QVERIFY(!keyFaults(app, app.window()->contentItem()->boundingRect(), false).isEmpty());
        app.window()->findChild<Navigator*>()->setFocus(false);
        QVERIFY(!keyboardFaults(app).isEmpty());
        for (QQuickItem* item : visibleItems(app.item("game-squad"))) {
            if (item->inherits("QQuickText"))
                item->setProperty("text", "Two\nlines");
        }
        QVERIFY(textFaults(app, app.window()->contentItem()->boundingRect()).join(' ').contains("Two"));
    }

    void theWidestSumFitsItsCard() {
        for (const QSize size : {QSize(1024, 768), QSize(800, 1280)}) {
            for (const QString display : {"numeral", "frame", "beads"}) {
                AppFixture app({.size = size, .supports = {.largeText = true}});
                RacePlayer player(app);
                player.openSetUp();
                player.model().setUp()->setDisplay(display);
                player.start("survival");
                while (player.rightAnswer() != 10)
                    player.answer(true);
                player.give(10);
                app.render();
                QCOMPARE(textFaults(app, QRectF(QPointF(), size)), QStringList());
            }
        }
    }
};

NUMBERYARD_SUITE(LayoutTest)
#include "layout_test.moc"
