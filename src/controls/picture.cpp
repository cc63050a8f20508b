#include "controls/picture.h"

#include <QCache>
#include <QPainter>
#include <QSvgRenderer>

#include <algorithm>
#include <ranges>
#include <span>

namespace numberyard {
namespace {

// Items share the pixels they show, so this bounds only what is kept for later.
constexpr qsizetype cacheBytes = qsizetype{24} << 20;

template <typename Make>
Picture cached(const QString& key, Make make) {
    static QCache<QString, Picture> cache(cacheBytes);
    if (const Picture* known = cache.object(key))
        return *known;
    Picture picture = make();
    picture.key = key;
    cache.insert(key, new Picture(picture),
                 picture.translucent.image.sizeInBytes() + picture.solid.image.sizeInBytes());
    return picture;
}

QString keyOf(const QString& source, QSize size) {
    return QStringLiteral("%1x%2 ").arg(size.width()).arg(size.height()) + source;
}

std::span<const QRgb> rowOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<size_t>(image.width())};
}

QRect paintedArea(const QImage& image) {
    const auto painted = [](QRgb pixel) { return pixel != 0; };
    QRect area;
    for (int y = 0; y < image.height(); ++y) {
        const auto row = rowOf(image, y);
        const auto first = std::ranges::find_if(row, painted);
        if (first == row.end())
            continue;
        const auto end = std::ranges::find_if(std::views::reverse(row), painted).base();
        area |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1);
    }
    return area;
}

int solidRowsAtBottom(const QImage& image) {
    const auto solid = [](QRgb pixel) { return qAlpha(pixel) == 255; };
    int rows = 0;
    while (rows < image.height() && std::ranges::all_of(rowOf(image, image.height() - 1 - rows), solid))
        ++rows;
    return rows;
}

Picture render(QSvgRenderer&& svg, QSize size, const Stance& stance = {}) {
    if (!svg.isValid())
        return {};
    if (size.width() == 0)
        size.setWidth(std::max(1, qRound(size.height() * svg.viewBoxF().width() / svg.viewBoxF().height())));

    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    if (stance.mirrored)
        painter.setTransform({-1, 0, 0, 1, static_cast<qreal>(size.width()), 0});
    const QPointF pivot(stance.pivot.x() * size.width(), stance.pivot.y() * size.height());
    painter.translate(pivot);
    painter.rotate(stance.degrees);
    painter.translate(-pivot);
    svg.render(&painter, image.rect());
    painter.end();

    Picture picture;
    picture.size = size;
    // One clear pixel all round keeps the edges smooth when the picture is turned.
    QRect area = paintedArea(image).adjusted(-1, -1, 1, 1) & image.rect();
    if (const int rows = solidRowsAtBottom(image); rows > 0) {
        const QRect bottom(0, size.height() - rows, size.width(), rows);
        picture.solid = {image.copy(bottom), bottom.topLeft()};
        picture.solid.image.reinterpretAsFormat(QImage::Format_RGB32);
        area.setBottom(bottom.top() - 1);
    }
    if (!area.isEmpty())
        picture.translucent = {area == image.rect() ? image : image.copy(area), area.topLeft()};
    return picture;
}

QImage relight(const QImage& source, QColor light, QColor wash) {
    if (source.isNull())
        return {};
    // Fixed point, out of 256: channel * keep + alpha * add. Premultiplied pixels stay premultiplied.
    const float mix = wash.alphaF();
    const auto keep = [mix](float channel) { return static_cast<uint>(256 * channel * (1 - mix)); };
    const auto add = [mix](float channel) { return static_cast<uint>(256 * channel * mix); };
    const uint keepRed = keep(light.redF());
    const uint keepGreen = keep(light.greenF());
    const uint keepBlue = keep(light.blueF());
    const uint addRed = add(wash.redF());
    const uint addGreen = add(wash.greenF());
    const uint addBlue = add(wash.blueF());

    QImage result(source.size(), source.format());
    const auto* from = reinterpret_cast<const QRgb*>(source.constBits());
    auto* to = reinterpret_cast<QRgb*>(result.bits());
    const qsizetype count = qsizetype{source.width()} * source.height();
    for (qsizetype i = 0; i < count; ++i) {
        const uint pixel = from[i];
        const uint alpha = pixel >> 24;
        const uint red = ((((pixel >> 16) & 0xff) * keepRed) + (alpha * addRed)) >> 8;
        const uint green = ((((pixel >> 8) & 0xff) * keepGreen) + (alpha * addGreen)) >> 8;
        const uint blue = (((pixel & 0xff) * keepBlue) + (alpha * addBlue)) >> 8;
        to[i] = (alpha << 24) | (red << 16) | (green << 8) | blue;
    }
    return result;
}

} // namespace

Picture Picture::fromResource(const QString& name, QSize size, const Stance& stance) {
    return cached(keyOf(name + (stance.mirrored ? u'<' : u'>') + QString::number(stance.degrees), size), [&] {
        return render(QSvgRenderer(QStringLiteral(":/resources/%1.svg").arg(name)), size, stance);
    });
}

Picture Picture::fromMarkup(const QString& markup, QSize size) {
    return cached(keyOf(markup, size), [&] { return render(QSvgRenderer(markup.toUtf8()), size); });
}

Picture Picture::lit(QColor light, QColor wash) const {
    if (light == Qt::white && wash.alpha() == 0)
        return *this;
    return cached(light.name() + wash.name(QColor::HexArgb) + key, [&] {
        Picture picture = *this;
        picture.translucent.image = relight(translucent.image, light, wash);
        picture.solid.image = relight(solid.image, light, wash);
        return picture;
    });
}

} // namespace numberyard
