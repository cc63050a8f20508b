#pragma once

#include "ui/art/sprite.h"

#include <QCache>
#include <QQuickItem>

namespace numberyard {

// Many small pictures that all move in every frame, without an item and its bindings for each.
class SpriteLayer : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS

protected:
    explicit SpriteLayer(QQuickItem* parent);

    // A square Art drawing, `side` wide on this screen.
    [[nodiscard]] Sprite::Look lookOf(const QString& name, qreal side, QColor light = Qt::white) const;
    // Where a sprite can be copied rather than filtered.
    [[nodiscard]] QPointF onAPixel(QPointF place) const;
    // In painting order.
    void show(std::vector<Sprite> sprites);

    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) override;

private:
    [[nodiscard]] qreal pixelRatio() const;

    std::vector<Sprite> m_sprites;
    // They are asked for at every step.
    mutable QCache<std::pair<QString, int>, Picture> m_pictures{64};
};

} // namespace numberyard
