#pragma once

#include "controls/picture.h"

#include <QQuickItem>

namespace numberyard {

// Many small pictures that all move in every frame, without an item and its bindings for each.
class SpriteLayer : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS

protected:
    struct Sprite {
        Picture picture;
        QPointF centre;
        qreal scale = 1;
        qreal degrees = 0;
        qreal opacity = 1;
        // Top to bottom, before it is turned.
        bool flipped = false;
    };

    explicit SpriteLayer(QQuickItem* parent);

    // A square Art drawing, `side` wide on this screen.
    [[nodiscard]] Picture pictureOf(const QString& name, qreal side, QColor light = Qt::white) const;
    // In painting order.
    void show(std::vector<Sprite> sprites);

    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) override;

private:
    [[nodiscard]] qreal pixelRatio() const;

    std::vector<Sprite> m_sprites;
    QQuickItem* m_repaint;
};

} // namespace numberyard
