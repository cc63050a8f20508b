#include "support/suite.h"
#include "ui/art/art_window.h"
#include "ui/art/software/surface.h"

#include <QScreen>

using namespace numberyard;
using namespace numberyard::test;

// What the software back end needs of Qt, though Qt does not promise it.
class SoftwareTest : public Suite {
    Q_OBJECT

    static constexpr auto star =
        "Art { objectName: 'star'; name: 'common/medals/star'; width: 40; height: 40 }";

    static qint64 blitsIn(const ArtWindow& view) {
        const qint64 before = Surface::blitsSoFar();
        view.draw();
        return Surface::blitsSoFar() - before;
    }

    // As the repaints so far have left it.
    static QImage onScreen(const ArtWindow& view) {
        return view.window().screen()->grabWindow(view.window().winId()).toImage().copy();
    }

private slots:
    void aPlateLooksLikeARectangle() { NUMBERYARD_NEAR(differenceOfPlates(), 0, 40); }

    void runsArePaintedStraightIntoTheWindowAndOnlyWhereItChanged() {
        const ArtWindow view({300, 200},
                             star + QByteArray("Art { x: 200; name: 'common/icon'; width: 60; height: 60 }"));
        QCOMPARE(blitsIn(view), 0);
        view.item("star").setX(10);
        QCOMPARE(blitsIn(view), 1);
    }

    void whatIsBehindSolidRowsIsNotPainted() {
        const ArtWindow view(
            {300, 200}, star + QByteArray("Art { width: 90; height: 90; markup: '<svg viewBox=\"0 0 1 1\">"
                                          "<rect width=\"1\" height=\"1\"/></svg>' }"));
        view.item("star").setX(10);
        QVERIFY(blitsIn(view) <= 1);
    }

    void partialRepaintsAddUpToAWholeOne() {
        const ArtWindow view({300, 200},
                             QByteArray("Art { name: 'common/icon'; width: 120; height: 120; opacity: 0.5 }"
                                        "Art { objectName: 'row'; x: 30; y: 130; width: 200; height: 50; "
                                        "tiled: true; name: 'common/medals/star' }") +
                                 star);
        const QImage first = onScreen(view);
        // Scrolling adds and removes nodes, which must come to stand where their item does.
        for (int step = 1; step <= 9; ++step) {
            view.item("star").setPosition({7.0 * step, 5.0 * step});
            view.item("star").setProperty("light", QColor(255, 25 * step, 255));
            view.item("row").setProperty("scroll", 10 * step);
            view.draw();
        }
        const QImage last = onScreen(view);
        QVERIFY(greatestDifference(first, last) > 100);
        QCOMPARE(greatestDifference(last, view.picture()), 0);
    }

    void aRepaintAreaRepaintsWhatIsUnderIt() {
        const ArtWindow view({300, 200},
                             star + QByteArray("RepaintArea { objectName: 'area'; width: 99; height: 99 }"));
        view.item("area").update();
        QCOMPARE(blitsIn(view), 1);
    }
};

NUMBERYARD_SUITE(SoftwareTest)
#include "software_test.moc"
