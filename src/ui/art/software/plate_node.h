#pragma once

#include "ui/art/plate_look.h"
#include "ui/art/software/surface.h"

namespace numberyard {

// A plate as four corners, which all plates of its look share, and flat areas between them.
class PlateNode : public QSGRenderNode {
public:
    explicit PlateNode(QQuickWindow* window) : m_window(window) {}

    void show(const PlateLook& look);

    [[nodiscard]] RenderingFlags flags() const override;
    [[nodiscard]] QRectF rect() const override { return {{}, m_look.size}; }
    void render(const RenderState* state) override;

private:
    QQuickWindow* m_window;
    PlateLook m_look;
};

} // namespace numberyard
