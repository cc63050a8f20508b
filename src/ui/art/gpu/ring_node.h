#pragma once

#include "ui/art/plate_look.h"

#include <QSGGeometryNode>
#include <QSGVertexColorMaterial>

namespace numberyard {

// A plate as rings of coloured vertices, one inside another. Each colour fades into the next over a pixel.
class RingNode : public QSGGeometryNode {
public:
    RingNode();

    void show(const PlateLook& look, qreal pixelRatio);

private:
    QSGGeometry m_geometry{QSGGeometry::defaultAttributes_ColoredPoint2D(), 0, 0};
    QSGVertexColorMaterial m_material;
};

} // namespace numberyard
