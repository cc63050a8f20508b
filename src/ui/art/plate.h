#pragma once

#include "ui/art/plate_look.h"

#include <QQuickItem>

namespace numberyard {

// A rounded Rectangle for keys and cards. The software renderer's own draws its corners anew for each item
// and paints its sides on several threads. These share their corners and are painted directly.
class Plate : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY colorChanged)
    Q_PROPERTY(qreal radius MEMBER m_radius NOTIFY radiusChanged)
    Q_PROPERTY(QColor edgeColor MEMBER m_edgeColor NOTIFY edgeChanged)
    Q_PROPERTY(qreal edgeWidth MEMBER m_edgeWidth NOTIFY edgeChanged)

public:
    explicit Plate(QQuickItem* parent = nullptr);

signals:
    void colorChanged();
    void radiusChanged();
    void edgeChanged();

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) override;

private:
    QColor m_color = Qt::white;
    qreal m_radius = 0;
    QColor m_edgeColor = Qt::transparent;
    qreal m_edgeWidth = 1;
};

} // namespace numberyard
