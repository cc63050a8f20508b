#include "ui/art/rendering.h"

#include "base/assets.h"
#include "ui/art/sketch.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QtMath>

#include <algorithm>

namespace numberyard {
namespace {

// A large drawing is rendered in up to four bands of about this many pixels, to spare memory. Each band
// works out every shape again.
constexpr int bandPixels = 1'100'000;
// What one step makes into runs.
constexpr int stepPixels = 300'000;

// Returns the size that it is to have, which is empty if it cannot be read.
QSize load(QSvgRenderer& svg, const Drawing& drawing) {
    if (!(drawing.markup.isEmpty() ? svg.load(assets::pathOf(drawing.name + QStringLiteral(".svg")))
                                   : svg.load(drawing.markup.toUtf8())))
        return {};
    QSize size = drawing.size;
    if (size.width() == 0) {
        const qreal aspect = svg.viewBoxF().width() / svg.viewBoxF().height();
        const int width = std::max(1, qRound(std::round(size.height() / drawing.pixelRatio) * aspect));
        size.setWidth(qCeil(width * drawing.pixelRatio));
    }
    return size;
}

QImage clearImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

void paintFrom(int top, QPaintDevice& device, QSvgRenderer& svg, const Drawing& drawing, QSize size) {
    const QPointF pivot(drawing.pivot.x() * size.width(), drawing.pivot.y() * size.height());
    QPainter painter(&device);
    painter.translate(drawing.mirrored ? size.width() : 0, -top);
    painter.scale(drawing.mirrored ? -1 : 1, 1);
    painter.translate(pivot);
    painter.rotate(drawing.degrees);
    painter.translate(-pivot);
    svg.render(&painter, QRect({}, size));
}

Picture pictureOf(const Drawing& drawing, const RunImage& image) {
    const QSize size = image.size();
    int ground = size.height();
    while (ground > 0 && image.isSolidRow(ground - 1))
        --ground;
    // One clear pixel all round keeps the edges smooth when the picture is turned.
    const QRect painted = image.paintedArea();
    return {keyOf(drawing), image,
            painted.isEmpty() ? QRect() : painted.adjusted(-1, -1, 1, 1) & QRect(0, 0, size.width(), ground),
            QRect(0, ground, size.width(), size.height() - ground)};
}

class Rendering {
public:
    explicit Rendering(Drawing drawing) : m_drawing(std::move(drawing)) {}

    std::optional<Picture> step() {
        if (m_image.isNull())
            return begin() ? std::nullopt : std::optional(Picture());
        if (m_painter.isActive()) {
            if (!m_sketch->paintNext(m_painter))
                m_painter.end();
            return {};
        }
        const int rows = std::min(1 + (stepPixels / m_image.width()), m_image.height() - m_top);
        m_builder.add({m_image.constScanLine(m_top), m_image.width(), rows, m_image.format()});
        m_top += rows;
        return m_top < m_image.height() ? std::nullopt
                                        : std::optional(pictureOf(m_drawing, m_builder.finish()));
    }

private:
    bool begin() {
        QSvgRenderer svg;
        const QSize size = load(svg, m_drawing);
        if (size.isEmpty())
            return false;
        m_sketch = std::make_unique<Sketch>(size);
        paintFrom(0, *m_sketch, svg, m_drawing, size);
        m_image = clearImage(size);
        return m_painter.begin(&m_image);
    }

    Drawing m_drawing;
    std::unique_ptr<Sketch> m_sketch;
    QImage m_image;
    QPainter m_painter;
    RunImage::Builder m_builder;
    int m_top = 0;
};

} // namespace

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

Picture render(const Drawing& drawing) {
    QSvgRenderer svg;
    const QSize size = load(svg, drawing);
    if (size.isEmpty())
        return {};
    const int bands = std::min(4, 1 + (size.width() * size.height() / bandPixels));
    const int rows = (size.height() + bands - 1) / bands;
    RunImage::Builder builder;
    for (int top = 0; top < size.height(); top += rows) {
        QImage band = clearImage({size.width(), std::min(rows, size.height() - top)});
        paintFrom(top, band, svg, drawing, size);
        builder.add(band);
    }
    return pictureOf(drawing, builder.finish());
}

Steps<Picture> rendering(const Drawing& drawing) {
    return [inHand = std::make_shared<Rendering>(drawing)] { return inHand->step(); };
}

} // namespace numberyard
