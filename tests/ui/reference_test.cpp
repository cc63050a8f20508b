#include "support/files.h"
#include "support/rig.h"
#include "support/suite.h"
#include "support/tour.h"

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
        QTest::addColumn<QStringList>("screens");
        QTest::newRow("race") << QStringList{"race-endurance", "race-sprint-midday"};
        QTest::newRow("soroban") << QStringList{"soroban-lesson-help"};
        QTest::newRow("photon") << QStringList{"photon-hint"};
        QTest::newRow("algebra") << QStringList{"algebra-first-line"};
        QTest::newRow("squad") << QStringList{"squad-coach"};
    }

    // After a change that is meant, run it with NUMBERYARD_ACCEPT=1, and look at the new pictures.
    void eachGameLooksAsItShould() {
        const QFETCH(QStringList, screens);
        Rig rig;
        QMap<QString, QImage> pictures;
        const QList<TourPart> parts = tourParts();
        std::ranges::find(parts, QString(QTest::currentDataTag()), &TourPart::name)
            ->play(rig, [&](const QString& screen) {
                if (screens.contains(screen))
                    pictures[screen] = rig.screenshot().scaledToWidth(512, Qt::SmoothTransformation);
            });
        QCOMPARE(pictures.keys(), screens);
        for (const QString& screen : screens) {
            if (qEnvironmentVariableIsSet("NUMBERYARD_ACCEPT"))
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
