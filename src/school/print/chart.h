#pragma once

#include <QColor>
#include <QFont>
#include <QList>
#include <QRectF>

class QPainter;

namespace numberyard::paper {

// Figures over time, drawn alike on the desk and on paper.
struct Chart {
    enum class Kind : std::uint8_t { Bars, Line };

    struct Point {
        // The school's day that it stands at.
        int day = 0;
        double value = 0;
    };

    Kind kind = Kind::Bars;
    // Oldest first. A week with no figure has no point.
    QList<Point> points = {};
    // The days at the two ends of the axis.
    int from = 0;
    int until = 0;
    // The top of the scale, or 0 to fit the points.
    double most = 0;
    // For the scale's numbers, such as "%1%".
    QString format = QStringLiteral("%1");
};

// Where the parts of a chart lie in a box. Time runs from the left in every language.
class ChartLayout {
public:
    // The font has a size in pixels.
    ChartLayout(Chart chart, QRectF box, const QFont& font);

    // `chosen` is a place in the points, which is drawn with its value.
    void draw(QPainter& painter, int chosen = -1) const;
    // The nearest point's place, or -1 if there are none.
    [[nodiscard]] int pointNear(double x) const;
    [[nodiscard]] QPointF placeOf(const Chart::Point& point) const;

private:
    void drawScale(QPainter& painter) const;
    void drawDates(QPainter& painter) const;
    void drawBars(QPainter& painter, int chosen) const;
    void drawLine(QPainter& painter, int chosen) const;
    void drawValue(QPainter& painter, const Chart::Point& point) const;
    [[nodiscard]] QString textOf(double value) const;
    [[nodiscard]] QString dateOf(int day) const;
    [[nodiscard]] double xOf(double day) const;

    Chart m_chart;
    QRectF m_box;
    QFont m_font;
    double m_em;
    double m_step = 1;
    double m_top = 1;
    QRectF m_plot;
};

} // namespace numberyard::paper
