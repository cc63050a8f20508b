#include "ui/art/picture.h"

#include "base/assets.h"

#include <QCache>
#include <QGuiApplication>
#include <QPainter>
#include <QScreen>
#include <QSvgRenderer>
#include <QTimer>
#include <QtMath>
#if QT_CONFIG(thread)
#include <QThreadPool>
#else
#include <QElapsedTimer>
#endif

#include <algorithm>
#include <future>
#include <map>

namespace numberyard {
namespace {

constexpr std::size_t mostOrders = 32;
// A large drawing is rendered in up to four bands of about this many pixels, to spare memory.
constexpr int bandPixels = 300'000;

// Items share the pixels they show, so this bounds only what is kept for later. It is two screenfuls,
// since drawings grow with the screen, and a duel's must all last until the next.
qsizetype cacheBytes() {
    const QScreen* screen = QGuiApplication::primaryScreen();
    const QSize pixels = screen->size() * screen->devicePixelRatio();
    return 2 * qsizetype{sizeof(QRgb)} * std::max(pixels.width() * pixels.height(), 1920 * 1080);
}

QString keyOf(const Drawing& drawing) {
    return QStringLiteral("%1x%2 %3 %4 %5,%6 ")
               .arg(drawing.size.width() == 0 ? -drawing.pixelRatio : drawing.size.width())
               .arg(drawing.size.height())
               .arg(drawing.mirrored ? u'<' : u'>')
               .arg(drawing.degrees)
               .arg(drawing.pivot.x())
               .arg(drawing.pivot.y()) +
           (drawing.markup.isEmpty() ? drawing.name : drawing.markup);
}

RunImage rasterise(QSvgRenderer& svg, const Drawing& drawing, QSize size) {
    const QPointF pivot(drawing.pivot.x() * size.width(), drawing.pivot.y() * size.height());
    const int bands = std::min(4, 1 + (size.width() * size.height() / bandPixels));
    const int rows = (size.height() + bands - 1) / bands;
    RunImage::Builder builder;
    for (int top = 0; top < size.height(); top += rows) {
        QImage band(size.width(), std::min(rows, size.height() - top), QImage::Format_ARGB32_Premultiplied);
        band.fill(Qt::transparent);
        QPainter painter(&band);
        painter.translate(drawing.mirrored ? size.width() : 0, -top);
        painter.scale(drawing.mirrored ? -1 : 1, 1);
        painter.translate(pivot);
        painter.rotate(drawing.degrees);
        painter.translate(-pivot);
        svg.render(&painter, QRect({}, size));
        painter.end();
        builder.add(band);
    }
    return builder.finish();
}

Picture render(const Drawing& drawing) {
    QSvgRenderer svg;
    if (!(drawing.markup.isEmpty() ? svg.load(assets::pathOf(drawing.name + QStringLiteral(".svg")))
                                   : svg.load(drawing.markup.toUtf8())))
        return {};
    QSize size = drawing.size;
    if (size.width() == 0) {
        const qreal aspect = svg.viewBoxF().width() / svg.viewBoxF().height();
        const int width = std::max(1, qRound(std::round(size.height() / drawing.pixelRatio) * aspect));
        size.setWidth(qCeil(width * drawing.pixelRatio));
    }

    const RunImage image = rasterise(svg, drawing, size);
    int ground = size.height();
    while (ground > 0 && image.isSolidRow(ground - 1))
        --ground;
    // One clear pixel all round keeps the edges smooth when the picture is turned.
    const QRect painted = image.paintedArea();
    return {keyOf(drawing), image,
            painted.isEmpty() ? QRect() : painted.adjusted(-1, -1, 1, 1) & QRect(0, 0, size.width(), ground),
            QRect(0, ground, size.width(), size.height() - ground)};
}

// Used by the GUI thread, and by a render thread only while that one waits for it.
struct Gallery {
    QCache<QString, Picture> kept{cacheBytes()};
    std::map<QString, std::future<Picture>> ordered;

    static Gallery& instance() {
        static Gallery gallery;
        return gallery;
    }

    Picture keep(const QString& key, Picture picture) {
        // Even a blank one takes room, so that their number is bounded too.
        kept.insert(key, new Picture(picture), picture.image.bytes() + (2 * key.size()) + 512);
        return picture;
    }

    // Whoever ordered one may have gone, and it must not be left lying there.
    void collect() {
        for (auto order = ordered.begin(); ordered.size() > mostOrders && order != ordered.end();) {
            const bool ready = order->second.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
            if (ready)
                keep(order->first, order->second.get());
            order = ready ? ordered.erase(order) : std::next(order);
        }
    }
};

} // namespace

#if QT_CONFIG(thread)
// On the global pool, since Qt would otherwise hand every shape's rows to that pool, and wait for each.
void Picture::order(const Drawing& drawing, bool urgent) {
    Gallery& gallery = Gallery::instance();
    const QString key = keyOf(drawing);
    gallery.collect();
    if (gallery.kept.contains(key) || gallery.ordered.contains(key))
        return;
    const auto promise = std::make_shared<std::promise<Picture>>();
    gallery.ordered[key] = promise->get_future();
    QThreadPool::globalInstance()->start([promise, drawing] { promise->set_value(render(drawing)); },
                                         urgent ? 1 : 0);
}

bool Picture::mustWaitAFrame(const Drawing& /*unused*/) {
    return false;
}

Picture Picture::of(const Drawing& drawing) {
    Gallery& gallery = Gallery::instance();
    const QString wanted = keyOf(drawing);
    order(drawing, true);
    if (const Picture* known = gallery.kept.object(wanted))
        return *known;
    return gallery.keep(wanted, gallery.ordered.extract(wanted).mapped().get());
}
#else
void Picture::order(const Drawing& /*unused*/, bool /*unused*/) {}

bool Picture::mustWaitAFrame(const Drawing& drawing) {
    constexpr int shareMs = 20;
    static QElapsedTimer spent;
    if (!spent.isValid()) {
        spent.start();
        QTimer::singleShot(0, qGuiApp, [] { spent.invalidate(); });
    }
    return spent.hasExpired(shareMs) && !Gallery::instance().kept.contains(keyOf(drawing));
}

Picture Picture::of(const Drawing& drawing) {
    Gallery& gallery = Gallery::instance();
    const QString wanted = keyOf(drawing);
    const Picture* known = gallery.kept.object(wanted);
    return known ? *known : gallery.keep(wanted, render(drawing));
}
#endif

Picture Picture::tinted(const Tint& tint) const {
    if (tint.isPlain())
        return *this;
    const auto& [light, wash] = tint;
    Gallery& gallery = Gallery::instance();
    const QString litKey = light.name() + wash.name(QColor::HexArgb) + key;
    if (const Picture* known = gallery.kept.object(litKey))
        return *known;
    return gallery.keep(litKey, {litKey, image.lit(light, wash), translucent, solid});
}

} // namespace numberyard
