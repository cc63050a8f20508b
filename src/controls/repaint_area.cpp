#include "controls/repaint_area.h"

#include <QQuickWindow>
#include <QSGRectangleNode>

namespace numberyard {

QSGNode* RepaintArea::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) {
    auto* node = old ? static_cast<QSGRectangleNode*>(old) : window()->createRectangleNode();
    node->setColor(Qt::transparent);
    node->setRect(boundingRect());
    node->markDirty(QSGNode::DirtyMaterial);
    return node;
}

} // namespace numberyard
