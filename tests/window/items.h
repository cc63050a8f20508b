#pragma once

#include <QQuickItem>

namespace numberyard::test {

// Those that are showing, in the order that they are painted in.
QList<QQuickItem*> visibleItems(QQuickItem* root);
QList<QQuickItem*> findAll(QQuickItem* root, const QString& objectName);
// In the window's coordinates.
QRectF boundsOf(const QQuickItem* item);
QString accessibleName(QQuickItem* item);

} // namespace numberyard::test
