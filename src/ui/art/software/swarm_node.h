#pragma once

#include "ui/art/software/surface.h"
#include "ui/art/sprite.h"

namespace numberyard {

// Many sprites in one node, since the software renderer works out a region for every node that moves.
class SwarmNode : public QSGRenderNode {
public:
    explicit SwarmNode(QQuickWindow* window) : m_window(window) {}

    void show(std::span<const Sprite> sprites);

    [[nodiscard]] RenderingFlags flags() const override { return BoundedRectRendering; }
    [[nodiscard]] QRectF rect() const override { return m_bounds; }
    void render(const RenderState* state) override;

private:
    struct Placed {
        std::shared_ptr<Pixels> pixels;
        QRect area;
        QTransform placing;
        qreal opacity = 1;
    };

    QQuickWindow* m_window;
    QHash<std::pair<QString, QRgb>, std::shared_ptr<Pixels>> m_looks;
    std::vector<Placed> m_placed;
    QRectF m_bounds;
};

} // namespace numberyard
