#include "kit/drawing/sketch.h"

#include <algorithm>
#include <cmath>

namespace numberyard::kit {
namespace {

// At each end, for a label and for an answer that has gone too far.
constexpr double lineMargin = 0.06;

// A sum in tens and ones, or one whose jumps would miss the marks, goes on an empty line, as it does on
// paper.
bool isOpenLine(const Sketch& sketch) {
    const Figure& plan = sketch.plan;
    const auto isUnlike = [&plan](const Amount& run) { return run.unit != plan.amounts.front().unit; };
    const bool onAMark = ((plan.start - plan.from) * plan.divisions / (plan.to - plan.from)).isWhole();
    return !plan.quiet && !sketch.isFree() && plan.pins.empty() && plan.start != plan.from &&
           (!onAMark || std::ranges::any_of(plan.amounts, isUnlike));
}

bool hasFractions(const Sketch& sketch) {
    const std::optional<Label> stray = sketch.stray();
    return !sketch.plan.quiet && ((sketch.plan.denominator > 0 && sketch.plan.denominator != 100) ||
                                  (stray && stray->text.find('/') != std::string::npos));
}

// Where each number goes.
class LineScale {
public:
    explicit LineScale(const Sketch& sketch) {
        const Figure& plan = sketch.plan;
        const double left = placeOnLine(plan, sketch.box, plan.from);
        const double right = placeOnLine(plan, sketch.box, plan.to);
        if (!isOpenLine(sketch)) {
            m_knots = {{toDouble(plan.from), left}, {toDouble(plan.to), right}};
            m_last = 1;
            return;
        }
        m_knots = {{toDouble(plan.start), 0}};
        for (int index = 0; index < sketch.amounts(); ++index) {
            // It is to scale, but for a little more to each run, so that a jump of 1 beside 50 can be seen.
            const double length = toDouble(sketch.amount(index).unit) * sketch.roomUnlessOutlined(index, 2);
            const double more = std::copysign(0.035 * toDouble(plan.totalOf(0)), length);
            m_knots.push_back(m_knots.back() + QPointF(length, length + more));
        }
        std::ranges::sort(m_knots, {}, &QPointF::x);
        m_last = m_knots.size() - 1;
        if (plan.stray)
            reachTo(toDouble(*plan.stray));
        const double least = m_knots.front().y();
        const double length = m_knots.back().y() - least;
        for (QPointF& knot : m_knots)
            knot.setY(left + ((right - left) * (0.02 + (0.96 * (knot.y() - least) / length))));
    }

    [[nodiscard]] double left() const { return m_knots.at(m_first).y(); }
    [[nodiscard]] double right() const { return m_knots.at(m_last).y(); }
    [[nodiscard]] double xOf(Fraction value) const {
        const double number = toDouble(value);
        const auto after = std::lower_bound(m_knots.begin() + 1, m_knots.end() - 1, number,
                                            [](QPointF knot, double x) { return knot.x() < x; });
        const QPointF before = *(after - 1);
        return before.y() + ((after->y() - before.y()) * (number - before.x()) / (after->x() - before.x()));
    }

private:
    // An empty line has room for any number.
    void reachTo(double number) {
        const double length = m_knots.back().y() - m_knots.front().y();
        const double beyond = std::max(number - m_knots.back().x(), m_knots.front().x() - number);
        const double more = std::clamp(beyond, 0.035 * length, 0.3 * length);
        if (number > m_knots.back().x()) {
            m_knots.emplace_back(number, m_knots.back().y() + more);
        } else if (number < m_knots.front().x()) {
            m_knots.emplace(m_knots.begin(), number, m_knots.front().y() - more);
            ++m_first;
            ++m_last;
        }
    }

    // A number, and its place.
    std::vector<QPointF> m_knots;
    // The ends of the line itself.
    std::size_t m_first = 0;
    std::size_t m_last = 0;
};

class LineDrawer {
public:
    explicit LineDrawer(Sketch& sketch)
        : m_sketch(sketch), m_plan(sketch.plan), m_scale(sketch), m_open(isOpenLine(sketch)),
          m_tall(hasFractions(sketch) ? 1.8 : 1.16),
          m_type(std::min(sketch.box.height() / (m_plan.quiet ? 3.4 : 2.5 + (2 * m_tall)),
                          0.05 * sketch.box.width())),
          m_rise(m_plan.quiet
                     ? 1.6 * m_type
                     : std::min(2.6 * m_type, sketch.box.height() - (m_type * (0.9 + (2 * m_tall))))) {
        const double jumps = m_plan.amounts.empty() && !m_plan.quiet ? m_type : m_rise;
        const double above = jumps + (m_plan.amounts.empty() ? 0 : (m_tall + 0.25) * m_type);
        m_level = sketch.box.center().y() + ((above - ((0.62 + m_tall) * m_type)) / 2);
    }

    void draw() {
        markArrival();
        const QRectF& box = m_sketch.box;
        for (int index = 0; index < m_sketch.amounts(); ++index)
            drawRun(index);
        m_sketch.scene.line({m_scale.left() - (0.5 * m_type), m_level},
                            {m_scale.right() + (0.5 * m_type), m_level}, {.weight = 1.5});
        for (const Fraction pin : m_plan.pins)
            drawPin(pin);
        if (!m_plan.quiet && !m_plan.amounts.empty())
            stopAt(m_plan.start, colour::card);
        drawScale();
        drawStray();
        for (const auto& [x, fill] : m_stops)
            m_sketch.scene.disc(around({x, m_level}, 0.42 * m_type, 0.42 * m_type), {fill});
        std::ranges::copy(m_landings, std::back_inserter(m_below));
        drawLabelRow(m_sketch.scene, m_below,
                     {box.left(), m_level + (0.62 * m_type), box.width(), m_tall * m_type}, m_type,
                     m_level + (0.25 * m_type));
        drawLabelRow(
            m_sketch.scene, m_above,
            {box.left(), m_level - m_highest - ((m_tall + 0.22) * m_type), box.width(), m_tall * m_type},
            m_aboveSize);
    }

private:
    [[nodiscard]] double xOf(Fraction value) const { return m_scale.xOf(value); }
    [[nodiscard]] Term signedText(Fraction length) const {
        return say(length < 0 ? "- #" : "+ #", m_plan.written(length < 0 ? -length : length));
    }

    // A long number on the way gives way to the ones at either end.
    void stopAt(Fraction value, QColor fill, bool onTheWay = false) {
        const Term text = m_plan.written(value);
        m_below.push_back({.text = text, .x = xOf(value), .spare = onTheWay && text.size() > 3});
        m_stops.emplace_back(xOf(value), fill);
    }

    // Where the jumps end has a tag, to set against the child's own. It is green only if it is the answer.
    // If it is not, it is there from the start, for the child to aim at.
    void markArrival() {
        if (m_plan.quiet || m_plan.totalOf(0) == 0)
            return;
        const bool answer = m_plan.amounts.back().label != "?";
        if (answer && m_sketch.now.amounts != m_plan.amounts)
            return;
        const Fraction end = m_plan.start + m_plan.totalOf(0);
        m_below.push_back({m_plan.written(end), xOf(end), colour::ink,
                           answer ? colour::rightFill : colour::card, answer ? colour::right : colour::soft});
    }

    [[nodiscard]] int roomOf(int index, Fraction first) const {
        if (m_open)
            return m_sketch.roomUnlessOutlined(index, 2);
        const Fraction unit = m_sketch.amount(index).unit;
        const auto fit =
            static_cast<int>(toDouble(((unit < 0 ? m_plan.from : m_plan.to) - first) / unit) + 1e-9);
        return m_sketch.room(index, std::min(fit - m_sketch.planned(index), m_sketch.isFree() ? fit : 3));
    }

    void drawRun(int index) {
        const Amount& run = m_sketch.amount(index);
        const Fraction first = m_plan.start + m_sketch.before(index);
        const int room = roomOf(index, first);
        const double from = xOf(first);
        const double hop = xOf(first + run.unit) - from;
        // One jump says "and 6" better than six do, unless it is the jumps that are counted or built.
        const bool joined =
            std::abs(hop) < m_sketch.finger() || (!m_sketch.isHandled() && m_sketch.amounts() > 1);
        int outlined = 0;
        for (int number = 0; number < room; ++number) {
            const QRectF place(QPointF(from + (number * hop), m_level - m_rise),
                               QPointF(from + ((number + 1) * hop), m_level + m_type));
            const std::optional<Look> look = m_sketch.piece(index, number, place.normalized());
            outlined = look ? number + 1 : outlined;
            if (look && !joined)
                drawJump(run.tone, place.left(), place.right(), look->dashed);
            else if (!joined && isVacant(index))
                m_sketch.scene.shape(arcOver(place.left(), place.right()), socket);
            if (m_open && !joined)
                drawTick(place.right(), 0.2);
        }
        // Jumps that are too small to touch one by one are made all at once.
        if (joined && !m_sketch.isFree())
            outlined = std::max(outlined, m_sketch.planned(index));
        if (joined && outlined > run.count)
            drawJump(run.tone, from + (run.count * hop), from + (outlined * hop), true);
        if (joined && run.count > 0)
            drawJump(run.tone, from, from + (run.count * hop), false);
        if (run.count > 0)
            stopAt(first + run.total(), fillOf(run.tone), index + 1 < m_sketch.amounts());
        labelRun(run, first, hop, outlined, joined);
    }

    void labelRun(const Amount& run, Fraction first, double hop, int outlined, bool joined) {
        // From 0, one jump's length is where it lands.
        if (run.count == 0 && m_plan.start == 0 && run.unit == m_plan.totalOf(0))
            return;
        if (!joined)
            labelLandings(run, first, hop);
        const bool onesBesideTens = m_open && m_sketch.amounts() > 1 && std::abs(toDouble(run.unit)) == 1;
        if (joined || onesBesideTens || !labelEachJump(run, first, hop, outlined))
            labelWholeRun(run, xOf(first), hop, outlined);
    }

    // They shrink to fit beside the tag at the end, since one that is left out spoils the count.
    void labelLandings(const Amount& run, Fraction first, double hop) {
        double widest = 0;
        for (int number = 0; number <= run.count; ++number)
            widest = std::max(widest, Label{m_plan.written(first + (run.unit * number))}.ems().width());
        const double room = std::abs(hop) / m_type;
        const double share = std::min({1.0, room / widest, ((2 * room) - widest - 0.7) / widest});
        const double digits = m_plan.denominator > 0 ? 0.74 : 1;
        if (m_sketch.isFree() || share < 0.5 || digits * share * m_type < m_sketch.legible())
            return;
        for (int number = 1; number < run.count; ++number)
            m_landings.push_back({.text = m_plan.written(first + (run.unit * number)),
                                  .x = xOf(first + (run.unit * number)),
                                  .ink = colour::soft,
                                  .spare = true,
                                  .share = 0.98 * share});
    }

    // Returns whether there is room to.
    bool labelEachJump(const Amount& run, Fraction first, double hop, int outlined) {
        // Jumps from zero are counted, and any others are measured.
        const bool counted = m_sketch.amounts() == 1 && m_plan.start == 0 && run.unit > 0 &&
                             std::max(outlined, m_plan.amounts.front().count) > 1;
        const double size =
            std::abs(hop) /
            Label{counted && run.count > 0 ? Term(outlined) : signedText(run.unit)}.ems().width() / 1.1;
        if (size < std::max(0.55 * m_type, m_sketch.legible()))
            return false;
        m_aboveSize = std::min(m_aboveSize, size);
        for (int number = 0; number < (counted && run.count > 0 ? run.count : outlined); ++number)
            m_above.push_back({counted && run.count > 0 ? Term(number + 1) : signedText(run.unit),
                               xOf(first) + ((number + 0.5) * hop), inkOf(run.tone, number < run.count)});
        return true;
    }

    void labelWholeRun(const Amount& run, double from, double hop, int outlined) {
        // What the outlined jumps come to would be the answer, or a part of it.
        const bool telling = run.label == "?" || m_plan.start == 0;
        const int count = run.count > 0 || telling ? run.count : outlined;
        if (count > 0)
            m_above.push_back(
                {signedText(run.unit * count), from + (count * hop / 2), inkOf(run.tone, run.count > 0)});
    }

    // Where nothing is outlined, a child still has to see where a jump could go.
    [[nodiscard]] bool isVacant(int index) const {
        return m_sketch.isFree() ? index == 0 && m_plan.totalOf(0) == 0
                                 : m_sketch.isHandled() && !m_sketch.isOutlined();
    }

    QPainterPath arcOver(double from, double to) {
        const double span = to - from;
        const double height = std::min(m_rise, (0.42 * std::abs(span)) + (0.6 * m_type));
        m_highest = std::max(m_highest, height);
        const double bend = m_level - (1.33 * height);
        QPainterPath arc({from, m_level});
        arc.cubicTo({from + (0.12 * span), bend}, {to - (0.12 * span), bend}, {to, m_level});
        return arc;
    }

    void drawJump(Amount::Tone tone, double from, double to, bool toCome) {
        Scene& scene = m_sketch.scene;
        const double span = to - from;
        const QPainterPath arc = arcOver(from, to);
        if (toCome) {
            scene.shape(arc, {blend(fillOf(tone), Qt::white, 0.85), deepOf(tone), 1, true});
            return;
        }
        scene.shape(arc, {blend(fillOf(tone), Qt::white, 0.55), deepOf(tone),
                          std::min(1.75, std::abs(span) / (8 * scene.pen()))});
        // The head stops short of the line, where the dot that it lands on is.
        const double head = std::min(0.4 * m_type, 0.3 * std::abs(span));
        const double length = arc.length();
        const QPointF tip = arc.pointAtPercent(arc.percentAtLength(std::max(0.0, length - (0.24 * m_type))));
        const QPointF tail =
            arc.pointAtPercent(arc.percentAtLength(std::max(0.0, length - (0.24 * m_type) - head)));
        drawArrowhead(scene, tip, tip - tail, deepOf(tone));
    }

    void drawTick(double x, double reach) {
        m_sketch.scene.line({x, m_level - (reach * m_type)}, {x, m_level + (reach * m_type)});
    }

    void drawScale() {
        const Fraction step = (m_plan.to - m_plan.from) / m_plan.divisions;
        // What a number is rounded to is either end, and the middle decides which.
        const bool rounding = !m_plan.quiet && m_plan.pins.size() == 1;
        const bool halved = m_plan.denominator == 0 && m_plan.divisions % 2 == 0 &&
                            (rounding || (m_plan.divisions == 20 && m_plan.start == m_plan.from));
        for (int mark = 0; mark <= m_plan.divisions && !m_open; ++mark) {
            const Fraction value = m_plan.from + (step * mark);
            const bool end = mark == 0 || mark == m_plan.divisions;
            const bool named = end || value == 0 || (m_plan.denominator > 0 && value.isWhole()) ||
                               (halved && 2 * mark == m_plan.divisions);
            const bool fifth =
                m_plan.denominator == 0 && m_plan.divisions >= 10 && (value / step / 5).isWhole();
            drawTick(xOf(value), named || fifth ? 0.38 : 0.2);
            const bool needed = m_plan.quiet || (named && rounding);
            const bool few = m_plan.divisions <= 6 && ((m_plan.start - m_plan.from) / step).isWhole() &&
                             m_plan.amounts.size() == 1 &&
                             std::max(m_plan.amounts.front().unit, -m_plan.amounts.front().unit) == step;
            if ((named || (few && !m_sketch.isHandled())) && m_plan.stray != value)
                m_below.push_back({.text = m_plan.written(value),
                                   .x = xOf(value),
                                   .ink = needed ? colour::ink : colour::soft,
                                   .spare = !needed});
        }
    }

    // One that is off the line has an arrow at the end that it has left by.
    void drawStray() {
        if (!m_plan.stray)
            return;
        const double margin = 0.2 * lineMargin * m_sketch.box.width();
        const double wanted = xOf(*m_plan.stray);
        const double x = std::clamp(wanted, m_sketch.box.left() + margin, m_sketch.box.right() - margin);
        const std::optional<Label> label = m_sketch.stray(x);
        if (!label)
            return;
        std::erase_if(m_below, [x](const Label& other) { return other.x == x; });
        m_below.push_back(*label);
        const double end = std::clamp(x, m_scale.left(), m_scale.right());
        m_sketch.scene.line({end, m_level}, {x, m_level}, {.edge = colour::wrong, .weight = 1.5});
        if (x == wanted)
            m_stops.emplace_back(x, colour::wrong);
        else
            drawArrowhead(m_sketch.scene, {x + std::copysign(0.1 * m_type, x - end), m_level},
                          {std::copysign(0.4 * m_type, x - end), 0}, colour::wrong);
    }

    void drawPin(Fraction value) {
        if (!m_plan.quiet) {
            stopAt(value, colour::sun);
            return;
        }
        const QPointF tip(xOf(value), m_level - (0.3 * m_type));
        const auto arrowTo = [&](double side) {
            QPainterPath arrow(tip);
            for (const QPointF corner : {QPointF(-0.55, -0.65),
                                         {-0.24, -0.65},
                                         {-0.24, -1.25},
                                         {0.24, -1.25},
                                         {0.24, -0.65},
                                         {0.55, -0.65}})
                arrow.lineTo(tip + (m_type * QPointF(std::max(side, corner.x()), corner.y())));
            arrow.closeSubpath();
            return arrow;
        };
        m_sketch.scene.shape(arrowTo(-1), {colour::sun, colour::none});
        m_sketch.scene.shape(arrowTo(0), {shadeOf(colour::sun), colour::none});
        m_sketch.scene.shape(arrowTo(-1), {});
    }

    Sketch& m_sketch;
    const Figure& m_plan;
    LineScale m_scale;
    bool m_open;
    // A row of labels, in the size of its type.
    double m_tall;
    double m_type;
    double m_rise;
    double m_aboveSize = 0.9 * m_type;
    double m_level = 0;
    double m_highest = 0;
    std::vector<Label> m_above;
    std::vector<Label> m_below;
    // They give way to every other label.
    std::vector<Label> m_landings;
    std::vector<std::pair<double, QColor>> m_stops;
};

} // namespace

double placeOnLine(const Figure& line, QRectF box, Fraction value) {
    const double share = (toDouble(value) - toDouble(line.from)) / toDouble(line.to - line.from);
    return box.left() + (box.width() * (lineMargin + ((1 - (2 * lineMargin)) * share)));
}

void drawLine(Sketch& sketch) {
    LineDrawer(sketch).draw();
}

} // namespace numberyard::kit
