#pragma once

#include "controls/run_image.h"

#include <QSGNode>

#include <memory>

class QQuickWindow;
class QSGTexture;

namespace numberyard {

// A part of an image in the scene graph, drawn in the quickest way that the window's renderer has. It is
// a transform node, because the software renderer puts a child that is added under a plain node at the
// window's origin.
class ImageNode : public QSGTransformNode {
public:
    struct Source {
        RunImage image;
        QRect part;
        bool opaque = false;
        // Whether it may be scaled or turned, and so needs filtering.
        bool smooth = true;

        // The part as plain pixels, made when first needed.
        const QImage& pixels();
        QImage unpacked = {};
    };

    struct Copy {
        QRectF target;
        // Within the part.
        QRect source;

        bool operator==(const Copy&) const = default;
    };

    ImageNode(QQuickWindow* window, Source source);
    ~ImageNode() override;

    void show(const std::vector<Copy>& copies);

private:
    QSGNode* addCopy();

    QQuickWindow* m_window;
    Source m_source;
    // Null when the pixels are blitted.
    std::unique_ptr<QSGTexture> m_texture;
    // The most that one blit covers, in pixels.
    QSize m_piece;
    std::vector<Copy> m_copies;
};

} // namespace numberyard
