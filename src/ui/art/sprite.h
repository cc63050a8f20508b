#pragma once

#include "ui/art/picture.h"

#include <QTransform>

namespace numberyard {

// One of a SpriteLayer's small pictures.
struct Sprite {
    struct Look {
        Picture picture;
        QColor light;
    };

    Look look;
    QPointF centre;
    qreal scale = 1;
    qreal degrees = 0;
    qreal opacity = 1;
    // Top to bottom, before it is turned.
    bool flipped = false;

    // What is painted of its picture, in pixels from the middle.
    [[nodiscard]] QRect area() const {
        const QSize size = look.picture.image.size();
        return look.picture.translucent.translated(-size.width() / 2, -size.height() / 2);
    }

    // From those pixels to the layer.
    [[nodiscard]] QTransform placing(qreal pixelRatio) const {
        const qreal factor = scale / pixelRatio;
        return QTransform::fromTranslate(centre.x(), centre.y())
            .rotate(degrees)
            .scale(factor, flipped ? -factor : factor);
    }
};

} // namespace numberyard
