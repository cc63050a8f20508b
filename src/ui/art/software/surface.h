#pragma once

#include "ui/art/image_node.h"

#include <QSGRenderNode>

class QPainter;

namespace numberyard {

// What a copy is painted from.
struct Pixels {
    RunImage image;
    QRect part;
    bool opaque = false;
    bool smooth = true;
    QImage plain = {};

    // The part as plain pixels, made when first needed.
    const QImage& unpacked();
};

// The window's pixels, while one render node paints. Qt's painter cuts whatever it draws into rows and shares
// them out among threads, which for small things costs far more than the pixels. So this goes round it where
// it can. That relies on three things which Qt does not promise: its painter draws on a QImage, a render
// node's clip is just what must be repainted, and an opaque render node hides what is behind it.
// software_test fails if any of them changes.
class Surface {
public:
    Surface(QQuickWindow& window, const QSGRenderNode::RenderState& state);

    [[nodiscard]] QTransform toPixels() const { return QTransform::fromScale(m_ratio, m_ratio); }

    void paint(Pixels& source, const ImageNode::Copy& copy, const QTransform& transform, qreal opacity);
    // These two take the device's pixels.
    void fill(QRect area, QRgb premultiplied, qreal opacity);
    void paint(Pixels& source, QRect part, QPoint place, qreal opacity);
    // For anything else. It is clipped to what must be repainted.
    QPainter& painter(const QTransform& transform, qreal opacity);

    // How many copies this process has painted directly. The others went through QPainter.
    static qint64 blitsSoFar();

private:
    void drawTransformed(Pixels& source, const ImageNode::Copy& copy, const QTransform& transform,
                         qreal opacity);

    QPainter* m_painter;
    const QRegion& m_dirty;
    qreal m_ratio;
    // Null if it cannot be painted on directly.
    QImage* m_screen = nullptr;
};

} // namespace numberyard
