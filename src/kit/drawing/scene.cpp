#include "kit/drawing/scene.h"

#include "ui/fonts/digits.h"
#include "ui/fonts/fonts.h"

#include <QFontMetricsF>
#include <QHash>
#include <QPainter>

#include <mutex>
#include <utility>

namespace numberyard::kit {
namespace {

// Text is measured at one size and scaled, so that a layout is the same at every size.
constexpr int measuredSize = 100;
constexpr double digitHeight = 0.72;

QFont measuredFont(const QString& text) {
    fonts::cover(text);
    QFont font = fonts::bold();
    font.setPixelSize(measuredSize);
    return font;
}

QPainterPath pathBetween(QPointF from, QPointF to) {
    QPainterPath path(from);
    path.lineTo(to);
    return path;
}

} // namespace

double Scene::widthOf(const QString& text) {
    // Shaping is most of a layout's time, and nearly all of it would be of the same few characters.
    static QHash<QString, double> widths;
    static std::mutex guard;
    const auto measure = [](const QString& words) {
        return QFontMetricsF(measuredFont(words)).horizontalAdvance(digits::shown(words)) / measuredSize;
    };
    double width = 0;
    for (const QChar character : text) {
        if (character.isLetter())
            return measure(text);
        const QString shown = digits::shown(character);
        const std::scoped_lock lock(guard);
        if (!widths.contains(shown))
            widths[shown] = measure(shown);
        width += widths[shown];
    }
    return width;
}

QRectF Scene::bounds() const {
    QRectF all;
    for (const Shape& each : m_shapes)
        all |= each.path.boundingRect();
    for (const Words& each : m_words)
        all |= each.box;
    return all;
}

void Scene::shape(const QPainterPath& path, const Look& look) {
    m_shapes.push_back({path, look});
}

void Scene::box(QRectF box, double corner, const Look& look) {
    corner = std::min({corner, box.width() / 2, box.height() / 2});
    QPainterPath path;
    path.addRoundedRect(box, corner, corner);
    shape(path, look);
}

void Scene::disc(QRectF box, const Look& look) {
    QPainterPath path;
    path.addEllipse(box);
    shape(path, look);
}

// A very small piece would be all outline.
Look Scene::suited(Look look, QRectF box) const {
    look.weight = std::min(look.weight, std::min(box.width(), box.height()) / (9 * m_pen));
    return look;
}

void Scene::tile(QRectF box, double corner, Look look) {
    look = suited(look, box);
    if (!look.dashed) {
        const double lip = std::min(0.13 * box.height(), 3.5 * m_pen);
        this->box(box, corner, {shadeOf(look.fill), colour::none});
        this->box(box.adjusted(0, 0, 0, -lip), corner,
                  {std::exchange(look.fill, colour::none), colour::none});
    }
    this->box(box, corner, look);
}

void Scene::counter(QRectF box, Look look) {
    look = suited(look, box);
    if (!look.dashed) {
        const double side = box.width();
        disc(box, {shadeOf(look.fill), colour::none});
        disc(box.adjusted(0.03 * side, 0.01 * side, -0.09 * side, -0.12 * side), {look.fill, colour::none});
        QPainterPath gleam;
        if (look.fill == colour::second) {
            // Orange and blue print as one grey, so the blue ones are ringed.
            gleam.addEllipse(scaled(box, 0.8));
        } else {
            gleam.arcMoveTo(scaled(box, 0.72), 112);
            gleam.arcTo(scaled(box, 0.72), 112, 40);
        }
        shape(gleam, {colour::none, blend(look.fill, Qt::white, 0.7), 0.075 * side / m_pen});
        look.fill = colour::none;
    }
    disc(box, look);
}

void Scene::line(QPointF from, QPointF to, const Look& look) {
    shape(pathBetween(from, to), look);
}

void Scene::write(const QString& text, QPointF centre, double size, QColor ink) {
    if (!text.isEmpty() && size > 0)
        m_words.push_back({text, around(centre, size * widthOf(text), size * digitHeight), size, ink});
}

void Scene::strike(QPointF from, QPointF to, QColor ink, double weight) {
    m_strikes.push_back({pathBetween(from, to), {.edge = ink, .weight = weight}});
}

QColor Scene::inked(QColor wanted) const {
    return wanted == colour::ink || (wanted == colour::soft && m_ink != colour::ink) ? m_ink : wanted;
}

void Scene::paintShapes(QPainter& painter, const std::vector<Shape>& shapes) const {
    for (const auto& [path, look] : shapes) {
        QPen pen(inked(look.edge), look.weight * m_pen, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        if (look.dashed)
            pen.setDashPattern({2, 2.2});
        painter.setPen(look.edge.alpha() == 0 ? Qt::NoPen : pen);
        painter.setBrush(look.fill.alpha() == 0 ? QBrush() : inked(look.fill));
        painter.drawPath(path);
    }
}

void Scene::paint(QPainter& painter) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setLayoutDirection(Qt::LeftToRight);
    paintShapes(painter, m_shapes);
    const QTransform plain = painter.transform();
    for (const Words& each : m_words) {
        painter.setFont(measuredFont(each.text));
        painter.setPen(inked(each.colour));
        painter.translate(each.box.bottomLeft());
        painter.scale(each.size / measuredSize, each.size / measuredSize);
        painter.drawText(QPointF(), digits::shown(each.text));
        painter.setTransform(plain);
    }
    paintShapes(painter, m_strikes);
    painter.restore();
}

QColor blend(QColor from, QColor to, double share) {
    const auto between = [share](int one, int other) { return qRound(one + (share * (other - one))); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

QColor shadeOf(QColor fill) {
    return QColor::fromHsv(fill.hsvHue(), std::min(255, fill.hsvSaturation() * 13 / 10),
                           fill.value() * 9 / 10);
}

QRectF inset(QRectF box, double by) {
    by = std::min({by, box.width() / 4, box.height() / 4});
    return box.adjusted(by, by, -by, -by);
}

QRectF scaled(QRectF box, double share) {
    return around(box.center(), share * box.width(), share * box.height());
}

QRectF around(QPointF centre, double width, double height) {
    return {centre.x() - (width / 2), centre.y() - (height / 2), width, height};
}

} // namespace numberyard::kit
