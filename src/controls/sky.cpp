#include "controls/sky.h"

#include "controls/image_node.h"

#include <QPainter>
#include <QQuickWindow>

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
RunImage Sky::paint(QSize size, const QList<QColor>& colors) {
    constexpr std::array stops{0.0, 0.3, 0.7, 1.0};
    // Mostly downwards, as a sky is: three quarters of the change comes from the height.
    const int slide = 3 * size.width();

    QImage ramp(size.width() + slide, 1, QImage::Format_RGB32);
    QLinearGradient gradient(0, 0, ramp.width(), 0);
    for (int i = 0; const double stop : stops)
        gradient.setColorAt(stop, colors.value(i++, Qt::white));
    QPainter(&ramp).fillRect(ramp.rect(), gradient);

    return RunImage::sliding(ramp, size);
}

QSGNode* Sky::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) {
    delete old;
    const qreal pixelRatio = window()->effectiveDevicePixelRatio();
    const QSize pixels = (size() * pixelRatio).toSize();
    if (pixels.isEmpty())
        return nullptr;
    const QRect all({}, pixels);
    auto* node = new ImageNode(window(), {paint(pixels, m_colors), all, true, false});
    node->show({{{QPointF(), QSizeF(pixels) / pixelRatio}, all}});
    return node;
}

} // namespace numberyard
