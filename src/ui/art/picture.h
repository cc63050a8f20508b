#pragma once

#include "ui/art/run_image.h"
#include "ui/art/tint.h"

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
    // A width that follows from the aspect is a whole number of QML's pixels, which are this many of the
    // device's. So a row of tiles lies the same at every scale.
    qreal pixelRatio = 1;
};

// A drawing as pixels, cut so that the software renderer touches as few of them as it can:
// transparent margins are dropped, and solid bottom rows are kept apart, to hide what is behind.
struct Picture {
    // Pictures with one key have the same pixels.
    QString key;
    RunImage image;
    QRect translucent = {};
    QRect solid = {};

    // Starts on it in the background, so that a screen's drawings are made on every core.
    static void order(const Drawing& drawing, bool urgent);
    // It waits for the drawing, so only the GUI thread calls it.
    static Picture of(const Drawing& drawing);
    // With no threads: from now on a frame draws only a few small ones, and the rest are drawn between
    // frames. Returns those of the project's own files that have been wanted so far.
    static QList<Picture> drawBetweenFrames();
    // One that an earlier launch drew.
    static void recall(const Picture& picture);
    // Whether this frame has had its share of drawing. With threads it never has.
    static bool isFrameSpent();
    static bool mustWaitAFrame(const Drawing& drawing);

    // For the software renderer. A GPU tints as it draws.
    [[nodiscard]] Picture tinted(const Tint& tint) const;
};

} // namespace numberyard
