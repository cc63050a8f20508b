#include "controls/picture.h"
#include "controls/sky.h"
#include "support/files.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace numberyard;
using namespace numberyard::test;

class PictureTest : public Suite {
    Q_OBJECT

    static Picture hill() {
        return Picture::fromMarkup(
            "<svg viewBox='0 0 10 10'><path d='M4 2h2v4h4v4H0V6h4z' fill='#c86432'/></svg>", {100, 100});
    }

private slots:
    void marginsAreDroppedAndSolidRowsKeptApart() {
        const Picture picture = hill();
        QCOMPARE(QRect(picture.solid.offset, picture.solid.image.size()), QRect(0, 60, 100, 40));
        QVERIFY(!picture.solid.image.hasAlphaChannel());
        QCOMPARE(picture.translucent.offset.y(), 19);
        QCOMPARE(picture.translucent.image.height(), 41);
    }

    void lightMultipliesAndWashMixes() {
        QCOMPARE(hill().lit(QColor(255, 0, 255), Qt::transparent).solid.image.pixelColor(0, 0),
                 QColor(200, 0, 50));
        const Picture washed = hill().lit(Qt::white, Qt::blue);
        QCOMPARE(washed.solid.image.pixelColor(0, 0), QColor(Qt::blue));
        QCOMPARE(washed.translucent.image.pixel(0, 0), 0U);
    }

    void theSkyIsDiagonalWithStopsAt0And30And70And100() {
        const QList<QColor> stops{Qt::red, Qt::green, Qt::blue, Qt::white};
        const QImage sky = Sky::paint({1001, 501}, stops);
        for (int stop = 0; const int percent : {0, 30, 70, 100}) {
            const QColor found = sky.pixelColor(10 * percent, 5 * percent);
            const QColor wanted = stops[stop++];
            for (const auto channel : {&QColor::red, &QColor::green, &QColor::blue})
                NUMBERYARD_NEAR((found.*channel)(), (wanted.*channel)(), 3);
        }
        QVERIFY(sky.pixel(0, 0) != sky.pixel(1000, 0));
    }

    void everyDrawingPaintsSomethingWithoutAWarning() {
        int count = 0;
        for (QDirIterator files(":/resources", {"*.svg"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            const QString path = files.next();
            const Picture picture = Picture::fromResource(path.mid(12).chopped(4), {0, 64});
            QVERIFY2(!picture.translucent.image.isNull() || !picture.solid.image.isNull(), qPrintable(path));
            // Newer Qt draws these and Qt 6.4 does not.
            QVERIFY2(
                !QString(readFile(path)).contains(QRegularExpression("<(filter|mask|clipPath|pattern|text)")),
                qPrintable(path));
        }
        QVERIFY(count > 100);
    }
};

NUMBERYARD_SUITE(PictureTest)
#include "picture_test.moc"
