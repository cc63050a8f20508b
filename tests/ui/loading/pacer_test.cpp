#include "support/suite.h"
#include "ui/art/art_window.h"
#include "ui/loading/lazy.h"
#include "ui/loading/pacer.h"

#include <QSignalSpy>

using namespace numberyard;
using namespace numberyard::test;

class PacerTest : public Suite {
    Q_OBJECT

    static constexpr auto screen = R"(
        Lazy {
            objectName: 'screen'; width: 200; height: 100; large: true; active: false
            sourceComponent: MouseArea {
                property int presses: 0
                onPressed: ++presses
                Lazy { objectName: 'part'; sourceComponent: Item {} }
            }
        })";

    static Lazy& lazyIn(const ArtWindow& view, const QString& name) {
        return *view.window().findChild<Lazy*>(name);
    }

private slots:
    void withNoPacerAScreenIsMadeAtOnce() {
        const ArtWindow view({200, 100}, screen);
        lazyIn(view, "screen").setProperty("active", true);
        QVERIFY(lazyIn(view, "screen").item());
        QVERIFY(lazyIn(view, "part").item());
    }

    void theLastPictureStaysUntilTheScreenIsWhole() {
        const ArtWindow view({200, 100}, screen);
        new Pacer(view.window());
        const QSignalSpy frames(&view.window(), &QQuickWindow::afterAnimating);
        Lazy& lazy = lazyIn(view, "screen");
        lazy.setProperty("active", true);
        view.draw();
        QVERIFY(!lazy.item());
        QCOMPARE(frames.size(), 0);
        QTRY_VERIFY(!frames.isEmpty());
        QCOMPARE(lazy.item()->size(), QSizeF(200, 100));
        QVERIFY(lazyIn(view, "part").item());
    }

    void aPressInTheMeantimeLandsOnTheWholeScreen() {
        const ArtWindow view({200, 100}, screen);
        new Pacer(view.window());
        lazyIn(view, "screen").setProperty("active", true);
        QTest::mouseClick(&view.window(), Qt::LeftButton, {}, {50, 50});
        QCOMPARE(lazyIn(view, "screen").item()->property("presses"), 1);
    }

    void aScreenThatIsNoLongerWantedHoldsNothingUp() {
        const ArtWindow view({200, 100}, screen);
        const Pacer* pacer = new Pacer(view.window());
        lazyIn(view, "screen").setProperty("active", true);
        QVERIFY(pacer->isBusy());
        lazyIn(view, "screen").setProperty("active", false);
        QVERIFY(!pacer->isBusy());
    }
};

NUMBERYARD_SUITE(PacerTest)
#include "pacer_test.moc"
