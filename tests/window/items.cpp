#include "window/items.h"

#include <QAccessible>

namespace numberyard::test {

QList<QQuickItem*> visibleItems(QQuickItem* root) {
    if (!root->isVisible())
        return {};
    QList<QQuickItem*> items{root};
    for (QQuickItem* child : root->childItems())
        items << visibleItems(child);
    return items;
}

QList<QQuickItem*> findAll(QQuickItem* root, const QString& objectName) {
    QList<QQuickItem*> items = visibleItems(root);
    items.removeIf([&](const QQuickItem* item) { return item->objectName() != objectName; });
    return items;
}

QRectF boundsOf(const QQuickItem* item) {
    return item->mapRectToScene(QRectF(QPointF(), item->size()));
}

QString accessibleName(QQuickItem* item) {
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(item);
    return accessible ? accessible->text(QAccessible::Name) : QString();
}

} // namespace numberyard::test
