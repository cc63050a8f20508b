#include "base/assets.h"
#include "core/random.h"
#include "support/files.h"
#include "support/suite.h"
#include "ui/art/packing.h"
#include "ui/art/rendering.h"
#include "ui/art/sky.h"

#include <QDirIterator>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>

using namespace numberyard;
using namespace numberyard::test;

class PictureTest : public Suite {
    Q_OBJECT

    static Picture hill() {
        return Picture::of(
            {.name = {},
             .size = {100, 100},
             .markup = "<svg viewBox='0 0 10 10'><path d='M4 2h2v4h4v4H0V6h4z' fill='#c86432'/></svg>"});
    }

    static QImage pixelsOf(const RunImage& image) { return image.toImage({{}, image.size()}); }

    // Clear, flat and varied stretches of every length, solid or not.
    static QImage patchwork(Random& random, QSize size) {
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        const auto colour = [&random](bool solid) {
            return qPremultiply(qRgba(random.between(0, 255), random.between(0, 255), random.between(0, 255),
                                      solid ? 255 : random.between(0, 255)));
        };
        for (int at = 0; at < size.width() * size.height();) {
            const int kind = random.between(0, 4);
            const QRgb flat = kind == 0 ? 0 : colour(kind == 1);
            for (int left = 1 + random.between(0, 39); left > 0 && at < size.width() * size.height();
                 --left, ++at)
                image.setPixel(at % size.width(), at / size.width(), kind < 3 ? flat : colour(kind == 3));
        }
        return image;
    }

private slots:
    void picturesComeBackFromTheirBytesWholeOrNotAtAll() {
        const QList<Picture> pictures{hill(), Picture::of({"common/icon", {90, 70}})};
        const QByteArray bytes = packed({pictures[0], {}, pictures[1]});
        const QList<Picture> back = picturesIn(bytes);
        QCOMPARE(back.size(), 2);
        for (const int place : {0, 1}) {
            QCOMPARE(back[place].key, pictures[place].key);
            QCOMPARE(pixelsOf(back[place].image), pixelsOf(pictures[place].image));
            QCOMPARE(back[place].translucent, pictures[place].translucent);
            QCOMPARE(back[place].solid, pictures[place].solid);
        }
        for (const qsizetype cut : {qsizetype{1}, qsizetype{40}, bytes.size() - 9})
            QVERIFY(picturesIn(bytes.chopped(cut)).isEmpty());
    }

    void runsHoldEveryPixelAndPaintAsQPainterDoes() {
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            const QImage image = patchwork(random, {1 + random.between(0, 89), 2 + random.between(0, 19)});
            RunImage::Builder builder;
            builder.add(image.copy(0, 0, image.width(), 1));
            builder.add(image.copy(0, 1, image.width(), image.height() - 1));
            const RunImage runs = builder.finish();
            QCOMPARE(pixelsOf(runs), image);

            const QRect part =
                QRect(random.between(0, image.width() - 1), random.between(0, image.height() - 1), 50, 9) &
                image.rect();
            const QPoint place(random.between(0, 79) - 20, random.between(0, 19) - 5);
            const qreal opacity = trial % 2 == 0 ? 1 : random.between(0, 99) / 100.0;
            QImage wanted = patchwork(random, {60, 12});
            QImage found = wanted.copy();
            runs.paint(found, place, part, opacity);
            QPainter painter(&wanted);
            painter.setOpacity(opacity);
            painter.drawImage(place, image, part);
            painter.end();
            for (qsizetype at = 0; at < found.sizeInBytes(); ++at)
                NUMBERYARD_NEAR(found.constBits()[at], wanted.constBits()[at], 2);
        }
    }

    void aBrowsersCanvasIsPaintedAsAnyOtherWindowIs() {
        const Picture picture = Picture::of({"common/icon", {80, 80}});
        QImage wanted(80, 80, QImage::Format_RGB32);
        wanted.fill(QColor(200, 100, 0));
        QImage found = wanted.convertToFormat(QImage::Format_RGBA8888);
        QVERIFY(RunImage::canPaintOn(found));
        for (QImage* target : {&wanted, &found})
            picture.image.paint(*target, {}, target->rect(), 0.8);
        QCOMPARE(found.convertToFormat(QImage::Format_RGB32), wanted);
    }

    void marginsAreDroppedAndSolidRowsKeptApart() {
        QCOMPARE(hill().solid, QRect(0, 60, 100, 40));
        QCOMPARE(hill().translucent, QRect(0, 19, 100, 41));
    }

    void aLargeDrawingHasNoSeamBetweenItsBands() {
        const QSize size(1500, 1000);
        QImage wanted(size, QImage::Format_ARGB32_Premultiplied);
        wanted.fill(Qt::transparent);
        QPainter painter(&wanted);
        QSvgRenderer(assets::pathOf("common/icon.svg")).render(&painter);
        painter.end();
        const Picture picture = Picture::of({"common/icon", size});
        const QImage found = pixelsOf(picture.image);
        QVERIFY(std::ranges::equal(std::span(found.constBits(), found.sizeInBytes()),
                                   std::span(wanted.constBits(), wanted.sizeInBytes()),
                                   [](int one, int other) { return std::abs(one - other) <= 16; }));
        QVERIFY(picture.image.bytes() < wanted.sizeInBytes() / 5);
    }

    void aDrawingThatIsMadeInStepsLooksTheSame() {
        const QDir folder(sourcePath("resources"));
        for (QDirIterator files(folder.path(), {"*.svg"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const Drawing drawing{folder.relativeFilePath(files.next()).chopped(4), {0, 64}, true};
            const QImage wanted = pixelsOf(render(drawing).image);
            const QImage found = pixelsOf(finished(rendering(drawing)).image);
            QCOMPARE(found.size(), wanted.size());
            qsizetype differing = 0;
            for (qsizetype at = 0; at < found.sizeInBytes(); ++at)
                differing += std::abs(found.constBits()[at] - wanted.constBits()[at]) > 16 ? 1 : 0;
            // Qt smooths a rectangle's edges a little differently from a path's.
            QVERIFY2(differing <= found.sizeInBytes() / 100, qPrintable(drawing.name));
        }
    }

    void lightMultipliesAndWashMixes() {
        QCOMPARE(pixelsOf(hill().tinted({QColor(255, 0, 255), Qt::transparent}).image).pixelColor(0, 99),
                 QColor(200, 0, 50));
        const QImage washed = pixelsOf(hill().tinted({Qt::white, Qt::blue}).image);
        QCOMPARE(washed.pixelColor(0, 99), QColor(Qt::blue));
        QCOMPARE(washed.pixel(0, 0), 0U);
    }

    void theSkyIsDiagonalWithStopsAt0And30And70And100() {
        const QList<QColor> stops{Qt::red, Qt::green, Qt::blue, Qt::white};
        const QImage sky = pixelsOf(Sky::paint({1001, 501}, stops));
        for (int stop = 0; const int percent : {0, 30, 70, 100}) {
            const QColor found = sky.pixelColor(10 * percent, 5 * percent);
            const QColor wanted = stops[stop++];
            for (const auto channel : {&QColor::red, &QColor::green, &QColor::blue})
                NUMBERYARD_NEAR((found.*channel)(), (wanted.*channel)(), 3);
        }
        QVERIFY(sky.pixel(0, 0) != sky.pixel(1000, 0));
    }

    void everyDrawingPaintsSomethingWithoutAWarning() {
        const QDir folder(sourcePath("resources"));
        int count = 0;
        for (QDirIterator files(folder.path(), {"*.svg"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            const QString path = files.next();
            const Picture picture = Picture::of({folder.relativeFilePath(path).chopped(4), {0, 64}});
            QVERIFY2(!picture.image.paintedArea().isEmpty(), qPrintable(path));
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
