#include "ui/art/repaint_area.h"

#include "ui/art/image_node.h"

#include <QQuickWindow>
#include <QSGRectangleNode>

namespace numberyard {

QSGNode* RepaintArea::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) {
    if (!drawsInSoftware(*window()))
        return nullptr;
    auto* node = old ? static_cast<QSGRectangleNode*>(old) : window()->createRectangleNode();
    node->setColor(Qt::transparent);
    node->setRect(boundingRect());
    node->markDirty(QSGNode::DirtyMaterial);
    return node;
}

} // namespace numberyard
