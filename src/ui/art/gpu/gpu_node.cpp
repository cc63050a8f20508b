#include "ui/art/gpu/gpu_node.h"

#include "ui/art/gpu/textures.h"
#include "ui/art/gpu/tint_material.h"

#include <QQuickWindow>

#include <span>

namespace numberyard {
namespace {

using Vertex = TintMaterial::Vertex;

// One texture, with two triangles for each copy that shows any of it.
class TileNode : public QSGGeometryNode {
public:
    // `area` is within the part. The texture has a pixel more all round, so filtering leaves no seam.
    TileNode(QQuickWindow& window, const ImageNode::Source& source, QRect area)
        : m_area(area), m_held(area.adjusted(-1, -1, 1, 1) & QRect({}, source.part.size())),
          m_texture(textureOf(window, source.picture, m_held.translated(source.part.topLeft()))),
          m_material(*m_texture, source.opaque, source.smooth) {
        m_geometry.setDrawingMode(QSGGeometry::DrawTriangles);
        setGeometry(&m_geometry);
        setMaterial(&m_material);
    }

    void layOut(const std::vector<ImageNode::Copy>& copies, const Tint& tint) {
        const QRectF atlas = m_texture->normalizedTextureSubRect();
        const QTransform toTexture =
            QTransform::fromTranslate(atlas.x(), atlas.y())
                .scale(atlas.width() / m_held.width(), atlas.height() / m_held.height())
                .translate(-m_held.x(), -m_held.y());
        Vertex vertex = Vertex::tinted(tint);
        std::vector<Vertex> vertices;
        for (const auto& [target, source] : copies) {
            const QRectF seen = source & m_area;
            if (seen.isEmpty())
                continue;
            const qreal scale = target.width() / source.width();
            for (const QPointF corner : {seen.topLeft(), seen.bottomLeft(), seen.topRight(), seen.topRight(),
                                         seen.bottomLeft(), seen.bottomRight()}) {
                const QVector2D place(target.topLeft() + (scale * (corner - source.topLeft())));
                const QVector2D texel(toTexture.map(corner));
                vertex = {place.x(), place.y(), texel.x(), texel.y(), vertex.keep, vertex.add};
                vertices.push_back(vertex);
            }
        }
        m_geometry.allocate(static_cast<int>(vertices.size()));
        std::ranges::copy(vertices, static_cast<Vertex*>(m_geometry.vertexData()));
        markDirty(DirtyGeometry);
    }

private:
    QRect m_area;
    QRect m_held;
    std::shared_ptr<QSGTexture> m_texture;
    TintMaterial m_material;
    QSGGeometry m_geometry{Vertex::attributes(), 0};
};

} // namespace

GpuNode::GpuNode(QQuickWindow* window, const Source& source, const Tint& tint)
    : m_window(window), m_tint(tint), m_pixelRatio(window->effectiveDevicePixelRatio()) {
    setFlag(UsePreprocess);
    constexpr int side = largestTexture - 2;
    const QRect all({}, source.part.size());
    for (int y = 0; y < all.height(); y += side) {
        for (int x = 0; x < all.width(); x += side)
            appendChildNode(new TileNode(*m_window, source, QRect(x, y, side, side) & all));
    }
}

void GpuNode::show(const std::vector<Copy>& copies) {
    if (std::exchange(m_copies, copies) != copies)
        layOut();
}

void GpuNode::setTint(const Tint& tint) {
    if (std::exchange(m_tint, tint) != tint)
        layOut();
}

void GpuNode::layOut() {
    for (QSGNode* tile = firstChild(); tile; tile = tile->nextSibling())
        static_cast<TileNode*>(tile)->layOut(m_copies, m_tint);
}

void GpuNode::preprocess() {
    QTransform toWindow;
    for (const QSGNode* node = parent(); node; node = node->parent()) {
        if (node->type() == TransformNodeType)
            toWindow *= static_cast<const QSGTransformNode*>(node)->matrix().toTransform();
    }
    QMatrix4x4 nudge;
    if (toWindow.type() <= QTransform::TxTranslate) {
        const QPointF pixels = m_pixelRatio * QPointF(toWindow.dx(), toWindow.dy());
        nudge.translate(QVector3D((pixels.toPoint() - pixels) / m_pixelRatio));
    }
    if (nudge != matrix())
        setMatrix(nudge);
}

} // namespace numberyard
