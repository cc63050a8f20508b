#include "ui/art/plate.h"

#include "ui/art/gpu/ring_node.h"
#include "ui/art/software/plate_node.h"

#include <QQuickWindow>

namespace numberyard {

Plate::Plate(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    for (const auto changed : {&Plate::colorChanged, &Plate::radiusChanged, &Plate::edgeChanged})
        connect(this, changed, this, &Plate::update);
}

void Plate::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size())
        update();
}

QSGNode* Plate::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) {
    const qreal most = std::min(width(), height()) / 2;
    if (most <= 0) {
        delete old;
        return nullptr;
    }
    const qreal edge = m_edgeColor.alpha() > 0 ? std::clamp(m_edgeWidth, 0.0, most) : 0;
    const PlateLook look{size(), std::clamp(m_radius, 0.0, most), edge, m_color, m_edgeColor};
    if (drawsInSoftware(*window())) {
        auto* node = old ? static_cast<PlateNode*>(old) : new PlateNode(window());
        node->show(look);
        return node;
    }
    auto* node = old ? static_cast<RingNode*>(old) : new RingNode;
    node->show(look, window()->effectiveDevicePixelRatio());
    return node;
}

} // namespace numberyard
