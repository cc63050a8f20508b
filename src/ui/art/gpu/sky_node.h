#pragma once

#include <QColor>
#include <QSGGeometryNode>
#include <QSGVertexColorMaterial>

#include <functional>
#include <span>

namespace numberyard {

// A diagonal gradient as coloured vertices, so that it needs no texture however often it changes.
class SkyNode : public QSGGeometryNode {
public:
    SkyNode();

    // The gradient runs from 0 at the top left to 1 at the bottom right, and `across` of that is along the
    // top. It bends at each of `bends`, which lie between `across` and 1 - `across`.
    void show(QSizeF size, qreal across, std::span<const qreal> bends,
              const std::function<QColor(qreal)>& colourAt);

private:
    QSGGeometry m_geometry{QSGGeometry::defaultAttributes_ColoredPoint2D(), 0};
    QSGVertexColorMaterial m_material;
};

} // namespace numberyard
