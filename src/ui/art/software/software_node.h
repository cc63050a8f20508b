#pragma once

#include "ui/art/image_node.h"

class QSGTexture;

namespace numberyard {

// Paints runs of pixels straight into the window. That relies on three things which Qt does not promise: its
// painter draws on a QImage, a render node's clip is just what must be repainted, and an opaque render node
// hides what is behind it. software_test fails if any of them changes.
class SoftwareNode : public ImageNode {
public:
    // What its copies are painted from.
    struct Pixels {
        RunImage image;
        QRect part;
        bool opaque = false;
        bool smooth = true;
        QImage plain = {};

        // The part as plain pixels, made when first needed.
        const QImage& unpacked();
    };

    SoftwareNode(QQuickWindow* window, const Source& source, const Tint& tint);
    ~SoftwareNode() override;

    void show(const std::vector<Copy>& copies) override;
    void setTint(const Tint& tint) override;

    // How many copies this process has painted directly. The others went through QPainter.
    static qint64 blitsSoFar();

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
