#pragma once

#include "ui/art/software/surface.h"

class QSGTexture;

namespace numberyard {

// Paints runs of pixels straight into the window.
class SoftwareNode : public ImageNode {
public:
    SoftwareNode(QQuickWindow* window, const Source& source, const Tint& tint);
    ~SoftwareNode() override;

    void show(const std::vector<Copy>& copies) override;
    void setTint(const Tint& tint) override;

private:
    void makeTexture();
    QSGNode* addCopy();

    QQuickWindow* m_window;
    Picture m_picture;
    Tint m_tint;
    Pixels m_pixels;
    // Null when the pixels are blitted.
    std::unique_ptr<QSGTexture> m_texture;
    // The most that one blit covers, in pixels.
    QSize m_piece;
    std::vector<Copy> m_copies;
};

} // namespace numberyard
