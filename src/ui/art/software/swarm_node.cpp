#include "ui/art/software/swarm_node.h"

#include <QQuickWindow>

namespace numberyard {

void SwarmNode::show(std::span<const Sprite> sprites) {
    const auto before = std::exchange(m_looks, {});
    m_placed.clear();
    m_bounds = {};
    for (const Sprite& sprite : sprites) {
        const auto& [picture, light] = sprite.look;
        const std::pair key(picture.key, light.rgba());
        std::shared_ptr<Pixels>& pixels = m_looks[key];
        if (!pixels)
            pixels = before.value(key);
        if (!pixels)
            pixels = std::make_shared<Pixels>(Pixels{picture.tinted({light}).image, picture.translucent});
        const QTransform placing = sprite.placing(m_window->effectiveDevicePixelRatio());
        m_placed.push_back({pixels, sprite.area(), placing, sprite.opacity});
        m_bounds |= placing.mapRect(QRectF(sprite.area()));
    }
    markDirty(DirtyGeometry);
}

void SwarmNode::render(const RenderState* state) {
    Surface surface(*m_window, *state);
    const QTransform layer = matrix()->toTransform();
    for (const auto& [pixels, area, placing, opacity] : m_placed)
        surface.paint(*pixels, {area, {{}, area.size()}}, placing * layer, opacity * inheritedOpacity());
}

} // namespace numberyard
