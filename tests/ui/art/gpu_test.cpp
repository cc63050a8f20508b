#include "support/suite.h"
#include "ui/art/art_window.h"
#include "ui/art/gpu/textures.h"
#include "ui/art/sky.h"

using namespace numberyard;
using namespace numberyard::test;

// On emulated OpenGL, against the pixels that the software back end would paint.
class GpuTest : public Suite {
    Q_OBJECT

    static QImage painted(const ArtWindow& view, const RunImage& image, QPointF place) {
        const qreal ratio = view.window().effectiveDevicePixelRatio();
        QImage wanted(view.window().size() * ratio, QImage::Format_RGB32);
        wanted.fill(Qt::white);
        image.paint(wanted, (place * ratio).toPoint(), {{}, image.size()});
        return wanted;
    }

    static Picture iconOf(const ArtWindow& view, QSize size) {
        return Picture::of({"common/icon", size * view.window().effectiveDevicePixelRatio()});
    }

private slots:
    void aPlateLooksLikeARectangle() { NUMBERYARD_NEAR(differenceOfPlates(), 0, 40); }

    void aTintedPictureBetweenPixelsIsAsSharpAsInSoftware() {
        const ArtWindow view({200, 200},
                             "Item { x: 11.2; y: 20.8; Art { name: 'common/icon'; width: 120; height: 120; "
                             "light: '#ff9060'; wash: '#500040ff' } }");
        QCOMPARE(view.window().rendererInterface()->graphicsApi(), QSGRendererInterface::OpenGL);
        const Picture tinted =
            iconOf(view, {120, 120}).tinted({QColor(0xff9060), QColor(0, 0x40, 0xff, 0x50)});
        NUMBERYARD_NEAR(greatestDifference(view.picture(), painted(view, tinted.image, {11.2, 20.8})), 0, 4);
    }

    void aPictureWiderThanAnyTextureHasNoSeam() {
        const ArtWindow view({2600, 200}, "Art { x: -1800; name: 'common/icon'; width: 5000; height: 200 }");
        const Picture picture = iconOf(view, {5000, 200});
        QVERIFY(picture.image.size().width() > 2 * largestTexture);
        NUMBERYARD_NEAR(greatestDifference(view.picture(), painted(view, picture.image, {-1800, 0})), 0, 2);
    }

    void theSkyIsTheSameGradient() {
        const ArtWindow view({400, 300},
                             "Sky { anchors.fill: parent; colors: ['red', 'lime', 'blue', 'white'] }");
        const RunImage sky = Sky::paint(view.picture().size(), {Qt::red, Qt::green, Qt::blue, Qt::white});
        NUMBERYARD_NEAR(greatestDifference(view.picture(), painted(view, sky, {})), 0, 4);
    }

    void aTextureIsSharedAndOutlivesItsLastUser() {
        const ArtWindow view({200, 200}, "");
        const Picture icon = iconOf(view, {60, 60});
        const std::weak_ptr texture = textureOf(view.window(), icon, icon.translucent);
        QVERIFY(!texture.expired());
        QCOMPARE(textureOf(view.window(), icon, icon.translucent).get(), texture.lock().get());
    }
};

NUMBERYARD_SUITE(GpuTest)
#include "gpu_test.moc"
