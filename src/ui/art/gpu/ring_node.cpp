#include "ui/art/gpu/ring_node.h"

#include <cmath>
#include <numbers>
#include <vector>

namespace numberyard {

RingNode::RingNode() {
    m_geometry.setDrawingMode(QSGGeometry::DrawTriangles);
    setGeometry(&m_geometry);
    setMaterial(&m_material);
}

void RingNode::show(const PlateLook& look, qreal pixelRatio) {
    const qreal half = 0.5 / pixelRatio;
    const qreal edge = std::round(look.edgeWidth * pixelRatio) / pixelRatio;
    // How far each ring lies inside the outline, and its colour.
    std::vector<std::pair<qreal, QColor>> rings{{-half, Qt::transparent}};
    if (edge > 0)
        rings.insert(rings.end(), {{half, look.edgeColor}, {edge - half, look.edgeColor}});
    rings.emplace_back(edge + half, look.color);

    const int steps = look.radius > 0 ? 2 + static_cast<int>(1.5 * std::sqrt(look.radius * pixelRatio)) : 1;
    const int around = 4 * (steps + 1);
    const int inmost = (static_cast<int>(rings.size()) - 1) * around;
    m_geometry.allocate(inmost + around, (6 * inmost) + (3 * (around - 2)));

    int vertex = 0;
    for (const auto& [inset, colour] : rings) {
        const QRgb pixel = qPremultiply(colour.rgba());
        const qreal radius = look.radius > 0 ? std::max(0.0, look.radius - inset) : 0;
        const QSizeF arm = (look.size / 2) - QSizeF(inset + radius, inset + radius);
        for (int point = 0; point < around; ++point) {
            const int corner = point / (steps + 1);
            const qreal angle = std::numbers::pi / 2 * (point - corner) / steps;
            const qreal x = (corner % 3 == 0 ? arm.width() : -arm.width()) + (radius * std::cos(angle));
            const qreal y = (corner < 2 ? arm.height() : -arm.height()) + (radius * std::sin(angle));
            m_geometry.vertexDataAsColoredPoint2D()[vertex++].set(
                static_cast<float>(x + (look.size.width() / 2)),
                static_cast<float>(y + (look.size.height() / 2)), qRed(pixel), qGreen(pixel), qBlue(pixel),
                qAlpha(pixel));
        }
    }

    quint16* index = m_geometry.indexDataAsUShort();
    const auto add = [&index](std::initializer_list<int> corners) {
        for (const int corner : corners)
            *index++ = static_cast<quint16>(corner);
    };
    for (int here = 0; here < inmost; ++here) {
        const int next = here - (here % around) + ((here + 1) % around);
        add({here, next, here + around, next, next + around, here + around});
    }
    for (int point = 1; point + 1 < around; ++point)
        add({inmost, inmost + point, inmost + point + 1});
    markDirty(DirtyGeometry);
}

} // namespace numberyard
