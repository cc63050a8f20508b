#include "ui/art/software/plate_node.h"

#include <QCache>
#include <QPainter>
#include <QPainterPath>

#include <array>

namespace numberyard {
namespace {

void draw(QPainter& painter, const PlateLook& look) {
    const auto shape = [&look](qreal inset) {
        const qreal radius = std::max(0.0, look.radius - inset);
        QPainterPath path;
        path.addRoundedRect(QRectF({}, look.size).adjusted(inset, inset, -inset, -inset), radius, radius);
        return path;
    };
    painter.setRenderHint(QPainter::Antialiasing);
    // It reaches under a solid edge, or the ground would show between the two.
    painter.fillPath(shape(look.edgeWidth / (look.edgeColor.alpha() == 255 ? 2 : 1)), look.color);
    if (look.edgeWidth > 0) {
        QPainterPath ring = shape(0);
        ring.addPath(shape(look.edgeWidth));
        painter.fillPath(ring, look.edgeColor);
    }
}

// A square plate that is all corners, each `reach` pixels wide. It lasts until the next call.
Pixels& cornersOf(const PlateLook& look, int reach, int radius, int edge) {
    constexpr qsizetype mostLooks = 96;
    static QCache<QList<qint64>, Pixels> known(mostLooks);
    const QList<qint64> key{reach, radius, edge, look.color.rgba(), look.edgeColor.rgba()};
    if (!known.contains(key)) {
        QImage image(2 * reach, 2 * reach, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        draw(painter, {image.size(), static_cast<qreal>(radius), static_cast<qreal>(edge), look.color,
                       look.edgeColor});
        painter.end();
        RunImage::Builder builder;
        builder.add(image);
        known.insert(key, new Pixels{builder.finish(), image.rect()});
    }
    return *known[key];
}

} // namespace

void PlateNode::show(const PlateLook& look) {
    m_look = look;
    markDirty(DirtyGeometry);
}

QSGRenderNode::RenderingFlags PlateNode::flags() const {
    const bool solid = m_look.radius == 0 && m_look.edgeWidth == 0 && m_look.color.alpha() == 255;
    return solid ? BoundedRectRendering | OpaqueRendering : BoundedRectRendering;
}

void PlateNode::render(const RenderState* state) {
    Surface surface(*m_window, *state);
    const qreal opacity = inheritedOpacity();
    const QTransform transform = matrix()->toTransform();
    if (transform.type() > QTransform::TxScale) {
        draw(surface.painter(transform, opacity), m_look);
        return;
    }
    const QRectF placed = (transform * surface.toPixels()).mapRect(rect());
    const QRect all(placed.topLeft().toPoint(), placed.bottomRight().toPoint() - QPoint(1, 1));
    const qreal scale = std::min(placed.width() / rect().width(), placed.height() / rect().height());
    const int most = std::min(all.width(), all.height()) / 2;
    const int radius = std::min(most, qRound(scale * m_look.radius));
    const int edge = std::min(most, qRound(scale * m_look.edgeWidth));
    const int reach = std::max(radius, edge);

    const int wide = all.width() - (2 * reach);
    const int high = all.height() - (2 * reach);
    const QRgb face = qPremultiply(m_look.color.rgba());
    const QRgb rim = qPremultiply(m_look.edgeColor.rgba());
    const std::array<std::pair<QRect, QRgb>, 7> flats{{
        {{reach, 0, wide, edge}, rim},
        {{reach, edge, wide, reach - edge}, face},
        {{0, reach, edge, high}, rim},
        {{edge, reach, all.width() - (2 * edge), high}, face},
        {{all.width() - edge, reach, edge, high}, rim},
        {{reach, reach + high, wide, reach - edge}, face},
        {{reach, all.height() - edge, wide, edge}, rim},
    }};
    for (const auto& [area, colour] : flats)
        surface.fill(area.translated(all.topLeft()), colour, opacity);
    if (reach <= 0)
        return;
    Pixels& corners = cornersOf(m_look, reach, radius, edge);
    for (const QPoint corner : {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)})
        surface.paint(corners, {corner * reach, QSize(reach, reach)},
                      all.topLeft() + QPoint(corner.x() * (reach + wide), corner.y() * (reach + high)),
                      opacity);
}

} // namespace numberyard
