#pragma once

#include "ui/art/picture.h"

#include <QSGNode>

#include <memory>

class QQuickWindow;

namespace numberyard {

// A part of a picture in the scene graph. There are two back ends, in gpu/ and software/. It is a transform
// node, because the software renderer puts a child that is added under a plain node at the window's origin.
class ImageNode : public QSGTransformNode {
public:
    struct Source {
        Picture picture;
        QRect part;
        bool opaque = false;
        // Whether it may be scaled or turned, and so needs filtering.
        bool smooth = true;
    };

    struct Copy {
        QRectF target;
        // Within the part.
        QRect source;

        bool operator==(const Copy&) const = default;
    };

    // For the renderer that the window has.
    static std::unique_ptr<ImageNode> make(QQuickWindow* window, const Source& source, const Tint& tint = {});

    virtual void show(const std::vector<Copy>& copies) = 0;
    virtual void setTint(const Tint& tint) = 0;
};

bool drawsInSoftware(const QQuickWindow& window);

} // namespace numberyard
