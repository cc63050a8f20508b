#pragma once

#include "ui/art/picture.h"

#include <QQuickItem>

namespace numberyard {

// Many small pictures that all move in every frame, without an item and its bindings for each.
class SpriteLayer : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS

protected:
    struct Look {
        Picture picture;
        QColor light;
    };

    struct Sprite {
        Look look;
        QPointF centre;
        qreal scale = 1;
        qreal degrees = 0;
        qreal opacity = 1;
        // Top to bottom, before it is turned.
        bool flipped = false;
    };

    explicit SpriteLayer(QQuickItem* parent);

    // A square Art drawing, `side` wide on this screen.
    [[nodiscard]] Look lookOf(const QString& name, qreal side, QColor light = Qt::white) const;
    // Where a sprite can be copied rather than filtered.
    [[nodiscard]] QPointF onAPixel(QPointF place) const;
    // In painting order.
    void show(std::vector<Sprite> sprites);

    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) override;

private:
    [[nodiscard]] qreal pixelRatio() const;

    std::vector<Sprite> m_sprites;
    QQuickItem* m_repaint;
};

} // namespace numberyard
