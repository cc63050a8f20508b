#pragma once

#include <QPaintEngine>

#include <deque>
#include <functional>

namespace numberyard {

// It takes down what is painted on it, to be painted again a shape at a time. QSvgRenderer and QPicture can
// only do all at once.
class Sketch : public QPaintDevice {
public:
    explicit Sketch(QSize size) : m_size(size) {}

    // Returns false if there was none left.
    bool paintNext(QPainter& painter);
    [[nodiscard]] QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override;

private:
    class Engine : public QPaintEngine {
    public:
        Engine() : QPaintEngine(AllFeatures) {}

        bool begin(QPaintDevice* /*unused*/) override { return true; }
        bool end() override { return true; }
        void updateState(const QPaintEngineState& /*unused*/) override {}
        [[nodiscard]] Type type() const override { return User; }
        void drawPath(const QPainterPath& path) override;
        using QPaintEngine::drawPolygon;
        void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override;
        void drawPixmap(const QRectF& to, const QPixmap& pixmap, const QRectF& from) override;

        std::deque<std::function<void(QPainter&)>> shapes;

    private:
        void add(std::function<void(QPainter&)> draw);
    };

    QSize m_size;
    mutable Engine m_engine;
};

} // namespace numberyard
