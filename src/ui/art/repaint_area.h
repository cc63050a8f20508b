#pragma once

#include <QQuickItem>

namespace numberyard {

// Draws nothing, but each update() repaints its whole area. Over many small things that move, that
// saves the software renderer from cutting everything to a ragged outline, which costs more than the
// pixels do.
class RepaintArea : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit RepaintArea(QQuickItem* parent = nullptr) : QQuickItem(parent) { setFlag(ItemHasContents); }

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) override;
};

} // namespace numberyard
