#pragma once

#include <QColor>
#include <QImage>
#include <QString>

namespace numberyard {

struct Stance {
    bool mirrored = false;
    qreal degrees = 0;
    // In shares of the width and height.
    QPointF pivot = {};
};

// A drawing as pixels, cut so that the software renderer touches as few of them as it can:
// transparent margins are dropped, and solid bottom rows are kept apart, to hide what is behind.
struct Picture {
    struct Band {
        QImage image;
        QPoint offset;
    };

    QString key;
    QSize size;
    Band translucent;
    Band solid;

    // `name` is a path under resources/, without ".svg". A width of 0 keeps the drawing's aspect.
    static Picture fromResource(const QString& name, QSize size, const Stance& stance = {});
    static Picture fromMarkup(const QString& markup, QSize size);

    // Multiplied by `light`, then mixed towards `wash` by its alpha.
    [[nodiscard]] Picture lit(QColor light, QColor wash) const;
};

} // namespace numberyard
