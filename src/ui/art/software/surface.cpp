#include "ui/art/software/surface.h"

#include <QPainter>
#include <QQuickWindow>

#include <atomic>
#include <cmath>

namespace numberyard {
namespace {

std::atomic<qint64> directBlits = 0;

// Qt takes a browser's canvas for translucent, and so clears it for each frame and blends in 64 bits.
void makeOpaqueAfterFrame(const QQuickWindow& window, QImage& screen) {
    const auto replace = [&screen] {
        if (screen.format() == QImage::Format_RGBA8888)
            screen = screen.convertToFormat(QImage::Format_RGBX8888);
    };
    QObject::connect(&window, &QQuickWindow::frameSwapped, &window, replace, Qt::SingleShotConnection);
}

QRect timesWhole(QRect area, qreal ratio) {
    return {area.topLeft() * ratio, area.size() * ratio};
}

} // namespace

const QImage& Pixels::unpacked() {
    if (plain.isNull()) {
        plain = image.toImage(part);
        if (opaque)
            plain.reinterpretAsFormat(QImage::Format_RGB32);
    }
    return plain;
}

Surface::Surface(QQuickWindow& window, const QSGRenderNode::RenderState& state)
    : m_painter(static_cast<QPainter*>(
          window.rendererInterface()->getResource(&window, QSGRendererInterface::PainterResource))),
      m_dirty(*state.clipRegion()), m_ratio(m_painter->device()->devicePixelRatio()) {
    if (m_painter->device()->devType() != QInternal::Image)
        return;
    auto* screen = static_cast<QImage*>(m_painter->device());
    if (screen->format() == QImage::Format_RGBA8888)
        makeOpaqueAfterFrame(window, *screen);
    if (RunImage::canPaintOn(*screen) && m_ratio == std::floor(m_ratio))
        m_screen = screen;
}

qint64 Surface::blitsSoFar() {
    return directBlits;
}

void Surface::paint(Pixels& source, const ImageNode::Copy& copy, const QTransform& transform, qreal opacity) {
    const QTransform whole = transform * toPixels();
    const QRectF placed = whole.mapRect(copy.target);
    const bool upright = whole.type() <= QTransform::TxScale && whole.m11() > 0 && whole.m22() > 0;
    if (m_screen && upright && placed.size() == QSizeF(copy.source.size()))
        paint(source, copy.source, placed.topLeft().toPoint(), opacity);
    else
        drawTransformed(source, copy, transform, opacity);
}

void Surface::paint(Pixels& source, QRect part, QPoint place, qreal opacity) {
    if (!m_screen) {
        painter(toPixels().inverted(), opacity).drawImage(place, source.unpacked(), part);
        return;
    }
    ++directBlits;
    const QPoint shift = source.part.topLeft() + part.topLeft() - place;
    for (const QRect& dirty : m_dirty) {
        if (const QRect seen = timesWhole(dirty, m_ratio) & QRect(place, part.size()); !seen.isEmpty())
            source.image.paint(*m_screen, seen.topLeft(), seen.translated(shift), opacity);
    }
}

void Surface::fill(QRect area, QRgb premultiplied, qreal opacity) {
    if (area.isEmpty() || premultiplied == 0)
        return;
    if (!m_screen) {
        painter(toPixels().inverted(), opacity)
            .fillRect(area, QColor::fromRgba(qUnpremultiply(premultiplied)));
        return;
    }
    for (const QRect& dirty : m_dirty)
        RunImage::fill(*m_screen, timesWhole(dirty, m_ratio) & area, premultiplied, opacity);
}

QPainter& Surface::painter(const QTransform& transform, qreal opacity) {
    m_painter->resetTransform();
    m_painter->setRenderHint(QPainter::Antialiasing, false);
    m_painter->setClipRegion(m_dirty);
    m_painter->setTransform(transform);
    m_painter->setOpacity(opacity);
    return *m_painter;
}

void Surface::drawTransformed(Pixels& source, const ImageNode::Copy& copy, const QTransform& transform,
                              qreal opacity) {
    m_painter->setOpacity(opacity);
    m_painter->setRenderHint(QPainter::Antialiasing, false);
    m_painter->setRenderHint(QPainter::SmoothPixmapTransform, source.smooth);
    // A small image goes in bands that are too low to be shared out among threads.
    const QRect whole = m_dirty.boundingRect() & transform.mapRect(copy.target).toAlignedRect();
    const int band = whole.height() < 300 ? 80 : whole.height();
    for (int top = whole.top(); top <= whole.bottom(); top += band) {
        m_painter->resetTransform();
        m_painter->setClipRegion(m_dirty & QRect(whole.x(), top, whole.width(), band));
        m_painter->setTransform(transform);
        m_painter->drawImage(copy.target, source.unpacked(), copy.source);
    }
}

} // namespace numberyard
