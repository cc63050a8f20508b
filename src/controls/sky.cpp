#include "controls/sky.h"

#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>

#include <algorithm>
#include <array>

namespace numberyard {

Sky::Sky(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    connect(this, &Sky::colorsChanged, this, &Sky::update);
    connect(this, &Sky::widthChanged, this, &Sky::update);
    connect(this, &Sky::heightChanged, this, &Sky::update);
}

// Every row of a diagonal gradient is a shifted copy of one long row, so only that row is computed.
QImage Sky::paint(QSize size, const QList<QColor>& colors) {
    constexpr std::array stops{0.0, 0.3, 0.7, 1.0};
    // Mostly downwards, as a sky is: three quarters of the change comes from the height.
    const int slide = 3 * size.width();

    QImage ramp(size.width() + slide, 1, QImage::Format_RGB32);
    QLinearGradient gradient(0, 0, ramp.width(), 0);
    for (int i = 0; const double stop : stops)
        gradient.setColorAt(stop, colors.value(i++, Qt::white));
    QPainter(&ramp).fillRect(ramp.rect(), gradient);

    QImage image(size, QImage::Format_RGB32);
    const auto* pixels = reinterpret_cast<const QRgb*>(ramp.constBits());
    for (int y = 0; y < size.height(); ++y)
        std::copy_n(pixels + (qint64{slide} * y / std::max(1, size.height() - 1)), size.width(),
                    reinterpret_cast<QRgb*>(image.scanLine(y)));
    return image;
}

QSGNode* Sky::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) {
    delete old;
    const qreal pixelRatio = window()->effectiveDevicePixelRatio();
    const QSize pixels = (size() * pixelRatio).toSize();
    if (pixels.isEmpty())
        return nullptr;
    QSGImageNode* node = window()->createImageNode();
    node->setTexture(window()->createTextureFromImage(paint(pixels, m_colors)));
    node->setOwnsTexture(true);
    node->setSourceRect(QRect({}, pixels));
    node->setRect({QPointF(), QSizeF(pixels) / pixelRatio});
    return node;
}

} // namespace numberyard
