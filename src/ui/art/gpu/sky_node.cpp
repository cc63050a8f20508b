#include "ui/art/gpu/sky_node.h"

namespace numberyard {

SkyNode::SkyNode() {
    m_material.setFlag(QSGMaterial::Blending, false);
    setGeometry(&m_geometry);
    setMaterial(&m_material);
}

// A strip of triangles, which crosses from the left edge to the right at the top, each bend and the bottom.
void SkyNode::show(QSizeF size, qreal across, std::span<const qreal> bends,
                   const std::function<QColor(qreal)>& colourAt) {
    m_geometry.allocate(2 * (static_cast<int>(bends.size()) + 2));
    QSGGeometry::ColoredPoint2D* vertex = m_geometry.vertexDataAsColoredPoint2D();
    const auto add = [&](qreal side, qreal along) {
        const QColor colour = colourAt(along);
        (vertex++)->set(static_cast<float>(side * size.width()),
                        static_cast<float>((along - (side * across)) / (1 - across) * size.height()),
                        colour.red(), colour.green(), colour.blue(), 255);
    };
    add(0, 0);
    add(1, across);
    for (const qreal bend : bends) {
        add(0, bend);
        add(1, bend);
    }
    add(0, 1 - across);
    add(1, 1);
    markDirty(DirtyGeometry);
}

} // namespace numberyard
