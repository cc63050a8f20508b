#pragma once

#include "controls/run_image.h"

#include <QString>

namespace numberyard {

// An SVG, and how it is wanted.
struct Drawing {
    // A path under resources/, without ".svg".
    QString name;
    // A width of 0 keeps the drawing's aspect.
    QSize size;
    bool mirrored = false;
    qreal degrees = 0;
    // In shares of the width and height.
    QPointF pivot = {};
    // SVG text. It wins over `name`.
    QString markup = {};
};

// A drawing as pixels, cut so that the software renderer touches as few of them as it can:
// transparent margins are dropped, and solid bottom rows are kept apart, to hide what is behind.
struct Picture {
    QString key;
    RunImage image;
    QRect translucent;
    QRect solid;

    // Starts on it in the background, so that a screen's drawings are made on every core.
    static void order(const Drawing& drawing, bool urgent);
    static Picture of(const Drawing& drawing);

    // Multiplied by `light`, then mixed towards `wash` by its alpha.
    [[nodiscard]] Picture lit(QColor light, QColor wash) const;
};

} // namespace numberyard
