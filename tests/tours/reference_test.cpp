#include "support/files.h"
#include "support/suite.h"
#include "window/app_fixture.h"
#include "window/tour.h"

#include <QPainter>

using namespace numberyard;
using namespace numberyard::test;

namespace {

// Versions of Qt smooth edges and place letters a little differently, so patches of 8 x 8 are compared.
int changedPatches(const QImage& found, const QImage& reference) {
    const auto patchesOf = [](const QImage& image) {
        return image.scaled(128, 75, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage one = patchesOf(found);
    const QImage other = patchesOf(reference);
    int changed = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            const auto differs = [&](int (*channel)(QRgb)) {
                return std::abs(channel(one.pixel(x, y)) - channel(other.pixel(x, y))) > 24;
            };
            changed += differs(qRed) || differs(qGreen) || differs(qBlue) ? 1 : 0;
        }
    }
    return changed;
}

// Of 9,600. One key is about 40.
constexpr int mostChanged = 20;

QString referenceFor(const QString& screen) {
    return sourcePath("tests/fixtures/pictures/" + screen + ".png");
}

} // namespace

class ReferenceTest : public Suite {
    Q_OBJECT

private slots:
    void eachGameLooksAsItShould_data() {
        QTest::addColumn<int>("place");
        for (int place = 0; const TourPart& part : tourParts()) {
            if (!part.referenceScreens.isEmpty())
                QTest::newRow(qPrintable(part.name)) << place;
            ++place;
        }
    }

    // After a change that is meant, run it with NUMBERYARD_ACCEPT=1, and look at the new pictures.
    void eachGameLooksAsItShould() {
        const QFETCH(int, place);
        const TourPart part = tourParts().at(place);
        const QStringList screens = part.referenceScreens;
        AppFixture app;
        const bool gpu = qEnvironmentVariableIsSet("NUMBERYARD_TEST_GPU");
        QCOMPARE(app.window()->rendererInterface()->graphicsApi(),
                 gpu ? QSGRendererInterface::OpenGL : QSGRendererInterface::Software);
        QMap<QString, QImage> pictures;
        part.play(app, [&](const QString& screen) {
            if (screens.contains(screen))
                pictures[screen] = app.screenshot().scaledToWidth(512, Qt::SmoothTransformation);
        });
        QCOMPARE(pictures.size(), screens.size());
        for (const QString& screen : screens) {
            if (qEnvironmentVariableIsSet("NUMBERYARD_ACCEPT") && !gpu)
                QVERIFY(pictures[screen].save(referenceFor(screen)));
            const QImage reference(referenceFor(screen));
            QCOMPARE(reference.size(), pictures[screen].size());
            const int changed = changedPatches(pictures[screen], reference);
            if (changed > mostChanged)
                pictures[screen].save("failed-" + screen + ".png");
            QVERIFY2(
                changed <= mostChanged,
                qPrintable(QStringLiteral("%1 patches differ; see failed-%2.png").arg(changed).arg(screen)));
        }
    }

    void oneMissingKeyIsNoticed() {
        const QImage reference(referenceFor("race-endurance"));
        QImage found = reference.convertToFormat(QImage::Format_RGB32);
        QPainter(&found).drawImage(QPoint(6, 6), reference, QRect(6, 36, 26, 26));
        QVERIFY(changedPatches(found, reference) > mostChanged);
    }
};

NUMBERYARD_SUITE(ReferenceTest)
#include "reference_test.moc"
