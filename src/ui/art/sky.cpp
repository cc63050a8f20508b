#include "ui/art/sky.h"

#include "ui/art/gpu/sky_node.h"
#include "ui/art/image_node.h"

#include <QPainter>
#include <QQuickWindow>

#include <algorithm>
#include <array>

namespace numberyard {
namespace {

constexpr std::array stops{0.0, 0.3, 0.7, 1.0};
// Mostly downwards, as a sky is: three quarters of the change comes from the height.
constexpr int downwards = 3;

QColor colourAt(qreal along, const QList<QColor>& colors) {
    const auto next = std::upper_bound(stops.begin() + 1, stops.end() - 1, along) - stops.begin();
    const auto share = static_cast<float>((along - stops[next - 1]) / (stops[next] - stops[next - 1]));
    const auto mixed = [&](float (QColor::*channel)() const) {
        return std::lerp((colors.value(next - 1, Qt::white).*channel)(),
                         (colors.value(next, Qt::white).*channel)(), share);
    };
    return QColor::fromRgbF(mixed(&QColor::redF), mixed(&QColor::greenF), mixed(&QColor::blueF));
}

} // namespace

Sky::Sky(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    connect(this, &Sky::colorsChanged, this, &Sky::update);
    connect(this, &Sky::widthChanged, this, &Sky::update);
    connect(this, &Sky::heightChanged, this, &Sky::update);
}

// Every row of a diagonal gradient is a shifted copy of one long row, so only that row is computed.
RunImage Sky::paint(QSize size, const QList<QColor>& colors) {
    const int slide = downwards * size.width();

    QImage ramp(size.width() + slide, 1, QImage::Format_RGB32);
    QLinearGradient gradient(0, 0, ramp.width(), 0);
    for (int i = 0; const double stop : stops)
        gradient.setColorAt(stop, colors.value(i++, Qt::white));
    QPainter(&ramp).fillRect(ramp.rect(), gradient);

    return RunImage::sliding(ramp, size);
}

QSGNode* Sky::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) {
    if (!drawsInSoftware(*window())) {
        auto* node = old ? static_cast<SkyNode*>(old) : new SkyNode;
        node->show(size(), 1.0 / (1 + downwards), std::span(stops).subspan(1, 2),
                   [this](qreal along) { return colourAt(along, m_colors); });
        return node;
    }
    delete old;
    const qreal pixelRatio = window()->effectiveDevicePixelRatio();
    const QSize pixels = (size() * pixelRatio).toSize();
    if (pixels.isEmpty())
        return nullptr;
    const QRect all({}, pixels);
    auto node = ImageNode::make(window(), {{{}, paint(pixels, m_colors)}, all, true, false});
    node->show({{{QPointF(), QSizeF(pixels) / pixelRatio}, all}});
    return node.release();
}

} // namespace numberyard
