#include "controls/navigator.h"
#include "support/layout_faults.h"
#include "support/race_player.h"
#include "support/suite.h"
#include "support/teacher_player.h"
#include "support/tour.h"

using namespace numberyard;
using namespace numberyard::test;

class LayoutTest : public Suite {
    Q_OBJECT

private slots:
    void everyScreenFits_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("lowReach");
        QTest::addColumn<int>("inset");
        QTest::newRow("smallest") << QSize(1024, 600) << "en" << false << 0;
        QTest::newRow("smallest, low reach, Spanish") << QSize(1024, 600) << "es" << true << 0;
        QTest::newRow("smallest, signed in, large text, left-handed")
            << QSize(1024, 600) << "en" << false << 0;
        QTest::newRow("4:3, German") << QSize(1024, 768) << "de" << false << 0;
        QTest::newRow("4:3, low reach") << QSize(1024, 768) << "en" << true << 0;
        QTest::newRow("21:9, safe area, Chinese") << QSize(1680, 720) << "zh_CN" << false << 40;
        QTest::newRow("3:4, low reach, French") << QSize(768, 1024) << "fr" << true << 0;
        QTest::newRow("portrait, low reach, Spanish") << QSize(600, 900) << "es" << true << 0;
        QTest::newRow("portrait, Arabic") << QSize(800, 1280) << "ar" << false << 0;
    }

    void everyScreenFits() {
        const QFETCH(QSize, size);
        const QFETCH(QString, language);
        const QFETCH(bool, lowReach);
        const QFETCH(int, inset);
        Rig rig({.size = size, .language = language});
        rig.application().shell().preferences()->setLowReach(lowReach);
        for (const char* side : {"insetLeft", "insetTop", "insetRight", "insetBottom"})
            rig.window()->setProperty(side, inset);
        if (QString(QTest::currentDataTag()).contains("signed in"))
            signInWith(rig, {"largeText", "leftHanded"});
        rig.advance(500);
        const QRectF room = QRectF(QPointF(), size).adjusted(inset, inset, -inset, -inset);

        const QStringList faults = faultsOnTour(rig, room, lowReach);
        QVERIFY2(faults.isEmpty(), qPrintable('\n' + faults.join('\n')));
    }

    void theChecksNoticeAFault() {
        Rig rig;
        QCOMPARE(overlapFaults(rig) + keyboardFaults(rig), QStringList());
        rig.item("game-soroban")->setPosition(rig.item("game-race")->position());
        QVERIFY(overlapFaults(rig).contains("\"Soroban\" overlaps \"Complement Race\""));
        QVERIFY(!keyFaults(rig, rig.window()->contentItem()->boundingRect(), false).isEmpty());
        rig.window()->findChild<Navigator*>()->setFocus(false);
        QVERIFY(!keyboardFaults(rig).isEmpty());
        for (QQuickItem* item : visibleItems(rig.item("game-squad"))) {
            if (item->inherits("QQuickText"))
                item->setProperty("text", "Two\nlines");
        }
        QVERIFY(textFaults(rig, rig.window()->contentItem()->boundingRect()).join(' ').contains("Two"));
    }

    void theWidestSumFitsItsCard() {
        for (const QSize size : {QSize(1024, 768), QSize(800, 1280)}) {
            for (const QString display : {"numeral", "frame", "beads"}) {
                Rig rig({.size = size, .supports = {.largeText = true}});
                RacePlayer player(rig);
                player.openSetUp();
                player.model().setUp()->setDisplay(display);
                player.start("survival");
                while (player.rightAnswer() != 10)
                    player.answer(true);
                player.give(10);
                rig.render();
                QCOMPARE(textFaults(rig, QRectF(QPointF(), size)), QStringList());
            }
        }
    }

    void allTextHasContrast() {
        Rig rig({.size = {1920, 1080}});
        QStringList faults;
        tour(rig, [&](const QString& screen) {
            for (const QString& fault : contrastFaults(rig))
                faults << screen + ": " + fault;
        });
        QVERIFY2(faults.isEmpty(), qPrintable('\n' + faults.join('\n')));
    }
};

NUMBERYARD_SUITE(LayoutTest)
#include "layout_test.moc"
