#pragma once

#include "ui/art/image_node.h"

namespace numberyard {

// Shows shared textures, in as many tiles as a large picture needs, and tints them in a shader.
class GpuNode : public ImageNode {
public:
    GpuNode(QQuickWindow* window, const Source& source, const Tint& tint);

    void show(const std::vector<Copy>& copies) override;
    void setTint(const Tint& tint) override;
    // Moves on to the device's pixels, unless it is scaled or turned, so that it is copied and not blurred.
    void preprocess() override;

private:
    void layOut();

    QQuickWindow* m_window;
    Tint m_tint;
    std::vector<Copy> m_copies;
    qreal m_pixelRatio;
};

} // namespace numberyard
