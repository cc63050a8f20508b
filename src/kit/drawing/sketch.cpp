#include "kit/drawing/sketch.h"

#include "learning/correction.h"

#include <algorithm>

namespace numberyard::kit {
namespace {

constexpr std::size_t longestStray = 9;

} // namespace

double toDouble(Fraction value) {
    return static_cast<double>(value.numerator()) / static_cast<double>(value.denominator());
}

std::vector<Fraction> placesIn(const Figure& figure) {
    const auto [least, most] = std::ranges::minmax(figure.amounts, {}, &Amount::unit);
    std::vector<Fraction> places;
    for (Fraction unit = most.unit; unit >= least.unit; unit = unit / 10)
        places.push_back(unit);
    return places;
}

QColor deepOf(Amount::Tone tone) {
    constexpr std::array<QRgb, 4> deep{0xea7420, 0x2b8fd9, 0x43a538, 0x8e89a6};
    return QColor::fromRgb(deep.at(static_cast<std::size_t>(tone)));
}

QColor paleOf(Amount::Tone tone) {
    return blend(fillOf(tone), Qt::white, 0.72);
}

QColor inkOf(Amount::Tone tone, bool built) {
    return built ? deepOf(tone).darker(125) : deepOf(tone);
}

Sketch::Sketch(Scene& into, const Figure& figure, QRectF room, const Handling* handling,
               std::string_view given)
    : scene(into), plan(figure), now(figure), places(figure.amounts.size()), m_handling(handling),
      m_given(given) {
    // Outlines need room. A line has margins of its own, which placeOnLine relies on.
    box = inset(room, scene.pen());
    if (figure.kind == Figure::Kind::Line)
        box = {room.left(), box.top(), room.width(), box.height()};
    for (std::size_t index = 0; handling && index < now.amounts.size(); ++index)
        now.amounts[index].count = handling->counts.at(index);
}

bool Sketch::isLast(int index) const {
    const Amount& own = amount(index);
    return plan.kind == Figure::Kind::PartWhole || plan.kind == Figure::Kind::Regrouping ||
           std::none_of(plan.amounts.begin() + index + 1, plan.amounts.end(), [&](const Amount& later) {
               return later.row == own.row && later.count > 0 &&
                      (plan.kind != Figure::Kind::Blocks || later.unit == own.unit);
           });
}

int Sketch::standing(int index) const {
    const Amount& own = amount(index);
    return own.tone == Amount::Tone::TakenAway ? planned(index) - own.count : own.count;
}

int Sketch::room(int index, int spare) const {
    const Amount& own = amount(index);
    const bool open = m_handling && !own.given && own.tone != Amount::Tone::TakenAway &&
                      (isFree() || (isLast(index) && planned(index) > 0));
    return std::max(own.count, planned(index) + (open ? std::max(0, spare) : 0));
}

Fraction Sketch::before(int index) const {
    Fraction total;
    for (const Amount& each : std::span(plan.amounts).first(static_cast<std::size_t>(index)))
        total = total + (each.row == amount(index).row ? each.total() : 0);
    return total;
}

std::optional<Label> Sketch::stray(double x) const {
    // Writing it in parts multiplies it by as much as a hundred, which must stay in range.
    const bool inParts = plan.denominator > 0 || plan.kind == Figure::Kind::Strips;
    if (!plan.stray || (inParts && std::abs(plan.stray->numerator()) > Fraction::largest / 100))
        return std::nullopt;
    Term text = plan.written(*plan.stray);
    // A child would not know their 2/6 again in 1/3, or in a decimal.
    if ((!inParts || m_given.find('/') != std::string_view::npos) && numberIn(m_given) == plan.stray) {
        text = asWritten(*plan.stray, m_given);
    } else if (plan.kind == Figure::Kind::Strips && plan.denominator == 0) {
        const Fraction part = plan.amounts.back().unit;
        const Fraction parts = *plan.stray / part;
        text = parts.isWhole()
                   ? over(static_cast<int>(parts.numerator()), static_cast<int>(part.denominator()))
                   : text;
    }
    // Counters and bars of whole numbers have no place for a fraction.
    const bool foreign = text.find('/') != std::string::npos && !inParts && plan.kind != Figure::Kind::Line;
    return foreign || text.size() > longestStray ? std::nullopt : std::optional(Label::wrong(text, x));
}

std::optional<Label> Sketch::wrong(Fraction value) const {
    const Term text = numberIn(m_given) == value ? asWritten(value, m_given) : Term(value);
    return text.size() > longestStray ? std::nullopt : std::optional(Label::wrong(text));
}

std::optional<Look> Sketch::piece(int index, int number, QRectF place) {
    const Amount& own = amount(index);
    places.at(static_cast<std::size_t>(index)).push_back(place);
    if (own.tone == Amount::Tone::TakenAway)
        return number < own.count ? Look{colour::gone, colour::faint} : Look{colour::first};
    if (number < own.count)
        return Look{fillOf(own.tone)};
    const bool decided = room(index, 1) == planned(index) || plan.kind == Figure::Kind::Dots ||
                         plan.kind == Figure::Kind::Area || plan.kind == Figure::Kind::Rectangles;
    if (number < planned(index) && (isOutlined() || decided))
        return Look{paleOf(own.tone), deepOf(own.tone), 1, true};
    return std::nullopt;
}

bool Sketch::crossOut(int index, int number, QPointF centre, double side) {
    const Amount& own = amount(index);
    if (own.tone == Amount::Tone::TakenAway)
        drawCross(scene, centre, side, number < own.count ? colour::soft : colour::card);
    return own.tone == Amount::Tone::TakenAway;
}

std::optional<Look> Sketch::counter(int index, int number, QRectF cell) {
    const double side = 0.8 * std::min(cell.width(), cell.height());
    const std::optional<Look> look = piece(index, number, cell);
    if (look)
        scene.counter(around(cell.center(), side, side), *look);
    crossOut(index, number, cell.center(), 0.46 * side);
    return look;
}

void Sketch::caption(const Term& text, QRectF place, double size, QColor ink) {
    typeset(scene, text, place, {size, ink});
}

bool Sketch::captionIfLegible(const Term& text, QRectF place, double size, QColor ink) {
    // The digits of a fraction are smaller than its size.
    const double digits = text.find('/') == std::string::npos ? 1 : 0.74;
    const bool fits = digits * sizeToFit(measure(text), place.size(), size) >= legible();
    if (fits)
        caption(text, place, size, ink);
    return fits;
}

} // namespace numberyard::kit
