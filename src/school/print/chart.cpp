#include "school/print/chart.h"

#include "school/words/figure_words.h"
#include "ui/fonts/digits.h"
#include "ui/fonts/fonts.h"

#include <QFontMetricsF>
#include <QPainter>

#include <cmath>

namespace numberyard::paper {

namespace {

constexpr QColor chartInk(0x2b, 0x2a, 0x4c);
constexpr QColor chartSoft(0x5c, 0x58, 0x78);
constexpr QColor chartRule(0xdc, 0xd8, 0xd2);
constexpr QColor chartAccent(0x14, 0x7a, 0x70);
constexpr QColor chartTint(0x62, 0xb5, 0xaa);
constexpr int daysInAWeek = 7;

// 1, 2 or 5 times a power of ten, so that at most `steps` of it reach `most`.
double roundStep(double most, int steps) {
    const double power = std::pow(10, std::floor(std::log10(most / steps)));
    for (const double times : {1, 2, 5}) {
        if (times * power * steps >= most)
            return times * power;
    }
    return 10 * power;
}

} // namespace

ChartLayout::ChartLayout(Chart chart, QRectF box, const QFont& font)
    : m_chart(std::move(chart)), m_box(box), m_font(font), m_em(font.pixelSize()) {
    double most = std::max(1.0, m_chart.most);
    for (const Chart::Point& point : std::as_const(m_chart.points))
        most = std::max(most, point.value);
    // Most figures are counts, which have no fifths.
    m_step = std::max(1.0, roundStep(most, std::clamp(static_cast<int>(box.height() / (2.2 * m_em)), 2, 5)));
    m_top = most == m_chart.most ? most : std::ceil(most / m_step) * m_step;
    fonts::cover(dateOf(m_chart.from) + m_chart.format);
    double scale = 0;
    for (int step = 0; step * m_step <= m_top * 1.001; ++step)
        scale = std::max(scale, QFontMetricsF(font).horizontalAdvance(textOf(step * m_step)) + (0.6 * m_em));
    m_plot = box.adjusted(scale, 0.8 * m_em, -0.4 * m_em, -1.9 * m_em);
}

void ChartLayout::draw(QPainter& painter, int chosen) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    // Each label runs as its own script does, so that an Arabic date keeps its order.
    painter.setLayoutDirection(Qt::LayoutDirectionAuto);
    painter.setFont(m_font);
    drawScale(painter);
    drawDates(painter);
    m_chart.kind == Chart::Kind::Bars ? drawBars(painter, chosen) : drawLine(painter, chosen);
    if (chosen >= 0 && chosen < m_chart.points.size())
        drawValue(painter, m_chart.points[chosen]);
    painter.restore();
}

int ChartLayout::pointNear(double x) const {
    const auto nearest = std::ranges::min_element(
        m_chart.points, {}, [&](const Chart::Point& point) { return std::abs(xOf(point.day) - x); });
    return m_chart.points.isEmpty() ? -1 : static_cast<int>(nearest - m_chart.points.begin());
}

QPointF ChartLayout::placeOf(const Chart::Point& point) const {
    return {xOf(point.day), m_plot.bottom() - (m_plot.height() * point.value / m_top)};
}

void ChartLayout::drawScale(QPainter& painter) const {
    for (int step = 0; step * m_step <= m_top * 1.001; ++step) {
        const double y = placeOf({0, step * m_step}).y();
        painter.setPen(QPen(step == 0 ? chartSoft : chartRule, m_em / 14));
        painter.drawLine(QPointF(m_plot.left(), y), QPointF(m_plot.right(), y));
        painter.setPen(chartSoft);
        painter.drawText(
            QRectF(m_box.left(), y - m_em, m_plot.left() - m_box.left() - (0.4 * m_em), 2 * m_em),
            Qt::AlignAbsolute | Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, textOf(step * m_step));
    }
}

// Whole weeks apart, and as many as fit. They are counted back from the latest, which matters most.
void ChartLayout::drawDates(QPainter& painter) const {
    const QFontMetricsF metrics(m_font);
    const int weeks = std::max(0, m_chart.until - m_chart.from) / daysInAWeek;
    const auto dayOf = [this](int week) { return m_chart.from + (week * daysInAWeek); };
    const auto labelOf = [&](int week) {
        const double width = metrics.horizontalAdvance(dateOf(dayOf(week)));
        const double left = std::min(xOf(dayOf(week)) - (width / 2), m_box.right() - width);
        return QRectF(std::max(m_box.left(), left), m_plot.bottom() + (0.3 * m_em), width, 1.6 * m_em);
    };
    const auto crowds = [&](int apart) {
        for (int week = weeks; week >= apart; week -= apart) {
            if (labelOf(week - apart).right() + m_em > labelOf(week).left())
                return true;
        }
        return false;
    };
    // No axis has room for more dates than it has ems, so the search need not begin at one week.
    int apart = std::max(1, static_cast<int>(weeks * m_em / std::max(m_em, m_box.width())));
    while (crowds(apart))
        apart += 1 + (apart / 16);
    painter.setPen(QPen(chartSoft, m_em / 14));
    for (int week = weeks; week >= 0; week -= apart) {
        const double x = xOf(dayOf(week));
        painter.drawLine(QPointF(x, m_plot.bottom()), QPointF(x, m_plot.bottom() + (0.3 * m_em)));
        painter.drawText(labelOf(week), Qt::AlignCenter | Qt::TextDontClip, dateOf(dayOf(week)));
    }
}

void ChartLayout::drawBars(QPainter& painter, int chosen) const {
    const double width = std::min(2.4 * m_em, 0.72 * (xOf(daysInAWeek) - xOf(0)));
    painter.setPen(Qt::NoPen);
    for (int place = 0; const Chart::Point& point : m_chart.points) {
        const QPointF top = placeOf(point);
        painter.setBrush(place++ == chosen ? chartAccent : chartTint);
        painter.drawRect(QRectF(top.x() - (width / 2), top.y(), width, m_plot.bottom() - top.y()));
    }
}

void ChartLayout::drawLine(QPainter& painter, int chosen) const {
    QPolygonF line;
    for (const Chart::Point& point : m_chart.points)
        line << placeOf(point);
    if (line.isEmpty())
        return;
    QColor wash = chartTint;
    wash.setAlphaF(0.18F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(QPolygonF(line) << QPointF(line.last().x(), m_plot.bottom())
                                        << QPointF(line.first().x(), m_plot.bottom()));
    painter.setPen(QPen(chartAccent, m_em / 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (qsizetype place = 1; place < line.size(); ++place) {
        // Nothing is known of the weeks that have no point.
        QPen pen = painter.pen();
        const int gap = m_chart.points[place].day - m_chart.points[place - 1].day;
        pen.setStyle(gap < 2 * daysInAWeek ? Qt::SolidLine : Qt::DotLine);
        painter.setPen(pen);
        painter.drawLine(line[place - 1], line[place]);
    }
    // Dots that touched would only thicken the line.
    const double dot = xOf(daysInAWeek) - xOf(0) > 0.8 * m_em || line.size() == 1 ? 0.22 : 0.08;
    painter.setPen(Qt::NoPen);
    painter.setBrush(chartAccent);
    for (int place = 0; const QPointF& point : std::as_const(line)) {
        const double radius = m_em * (place++ == chosen ? 0.36 : dot);
        painter.drawEllipse(point, radius, radius);
    }
}

void ChartLayout::drawValue(QPainter& painter, const Chart::Point& point) const {
    const QString text = dateOf(point.day) + QStringLiteral(": ") + textOf(point.value);
    QRectF label(0, 0, QFontMetricsF(m_font).horizontalAdvance(text) + m_em, 1.6 * m_em);
    label.moveCenter(placeOf(point) - QPointF(0, 1.3 * m_em));
    label.moveTo(std::max(m_box.left(), std::min(label.left(), m_box.right() - label.width())),
                 std::max(label.top(), m_box.top()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(chartInk);
    painter.drawRoundedRect(label, 0.3 * m_em, 0.3 * m_em);
    painter.setPen(Qt::white);
    painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, text);
}

QString ChartLayout::textOf(double value) const {
    const bool whole = value >= 20 || std::abs(value - std::round(value)) < 0.05;
    return digits::shown(m_chart.format.arg(numberText(value, whole ? 0 : 1)));
}

// With its year, where the axis has the same date twice.
QString ChartLayout::dateOf(int day) const {
    constexpr int daysInAYear = 365;
    return digits::shown(m_chart.until - m_chart.from < daysInAYear ? dayText(day) : datesText({day, day}));
}

// Half a week is left at each end, for a bar to stand in.
double ChartLayout::xOf(double day) const {
    const double days = std::max(0.0, static_cast<double>(m_chart.until) - m_chart.from) + daysInAWeek;
    return m_plot.left() + (m_plot.width() * (day - m_chart.from + (daysInAWeek / 2.0)) / days);
}

} // namespace numberyard::paper
