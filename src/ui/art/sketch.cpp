#include "ui/art/sketch.h"

#include <QPainterPath>

namespace numberyard {

bool Sketch::paintNext(QPainter& painter) {
    if (m_engine.shapes.empty())
        return false;
    m_engine.shapes.front()(painter);
    m_engine.shapes.pop_front();
    return true;
}

int Sketch::metric(PaintDeviceMetric metric) const {
    constexpr int dotsPerInch = 96;
    switch (metric) {
    case PdmWidth: return m_size.width();
    case PdmHeight: return m_size.height();
    case PdmDevicePixelRatio: return 1;
    case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
    default: return dotsPerInch;
    }
}

void Sketch::Engine::add(std::function<void(QPainter&)> draw) {
    const QPainter& now = *painter();
    shapes.emplace_back([pen = now.pen(), brush = now.brush(), transform = now.combinedTransform(),
                         opacity = now.opacity(), hints = now.renderHints(),
                         draw = std::move(draw)](QPainter& later) {
        later.setPen(pen);
        later.setBrush(brush);
        later.setTransform(transform);
        later.setOpacity(opacity);
        later.setRenderHints(hints);
        draw(later);
    });
}

void Sketch::Engine::drawPath(const QPainterPath& path) {
    add([path](QPainter& later) { later.drawPath(path); });
}

void Sketch::Engine::drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) {
    add([polygon = QPolygonF(QList<QPointF>(points, points + count)), mode](QPainter& later) {
        if (mode == PolylineMode)
            later.drawPolyline(polygon);
        else
            later.drawPolygon(polygon, mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
    });
}

void Sketch::Engine::drawPixmap(const QRectF& to, const QPixmap& pixmap, const QRectF& from) {
    add([to, pixmap, from](QPainter& later) { later.drawPixmap(to, pixmap, from); });
}

} // namespace numberyard
