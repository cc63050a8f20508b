#pragma once

#include <QImage>
#include <QSGNode>

#include <memory>

class QQuickWindow;
class QSGTexture;

namespace numberyard {

// An image in the scene graph, drawn in the quickest way that the window's renderer has. Each child of
// the node is one copy. It is a transform node, because the software renderer puts a child that is
// added under a plain node at the window's origin.
class ImageNode : public QSGTransformNode {
public:
    struct Copy {
        QRectF target;
        QRect source;
    };

    ImageNode(QQuickWindow* window, QImage image);
    ~ImageNode() override;

    void show(const std::vector<Copy>& copies, bool smooth);

private:
    QSGNode* addCopy();

    QQuickWindow* m_window;
    QImage m_image;
    // Null when the pixels are blitted.
    std::unique_ptr<QSGTexture> m_texture;
};

} // namespace numberyard
