#include "kit/drawing/sketch.h"

#include <algorithm>
#include <cmath>

// One length on two scales: kilograms over grams, fractions over decimals, or decimals over percentages.
namespace numberyard::kit {
namespace {

// In the size of the labels.
constexpr double tapeHeight = 1.9;
constexpr double scaleGap = 0.08;
// Of the numbers along a scale, beside those on the tags beyond them.
constexpr double markShare = 0.78;

double lineHeightOf(bool stacked) {
    return stacked ? 1.9 : 1.2;
}

// Of the tape and both its scales, without the tags.
double heightOfScales(const Figure& figure) {
    return tapeHeight + (2 * scaleGap) +
           (markShare * (lineHeightOf(figure.denominator > 0) + lineHeightOf(false)));
}

class RulerDrawer {
public:
    explicit RulerDrawer(Sketch& sketch)
        : m_sketch(sketch), m_plan(sketch.plan), m_ratio(m_plan.to / m_plan.divisions),
          m_part((m_plan.divisions == 1 ? m_plan.amounts.front() : m_plan.amounts.back()).unit) {
        const std::optional<Label> stray = strayLabel();
        const bool stacked = stray && stray->text.find('/') != std::string::npos;
        m_heights = {lineHeightOf(m_plan.denominator > 0 || (stacked && isAsked(true))),
                     lineHeightOf(stacked && isAsked(false))};
        const QRectF box = sketch.box;
        const double height = heightOfScales(m_plan) + m_heights[0] + m_heights[1];
        m_type = std::min(box.height() / height, 0.05 * box.width());
        const double names = m_plan.units.empty() ? 0 : 1.7 * m_type;
        const double above = m_heights[0] + marksHeight(true) + scaleGap;
        m_tape = {box.left() + names, box.center().y() + (m_type * (above - (height / 2))),
                  box.width() - names, tapeHeight * m_type};
    }

    void draw() {
        m_sketch.scene.tile(m_tape, 0.3 * m_type, {blend(colour::blank, Qt::white, 0.4)});
        for (Fraction mark; mark <= m_plan.to; mark = mark + m_part) {
            const double reach = m_type * ((mark / m_ratio).isWhole() ? tapeHeight / 2 : 0.26);
            m_sketch.scene.line({xOf(mark), m_tape.top()}, {xOf(mark), m_tape.top() + reach});
            m_sketch.scene.line({xOf(mark), m_tape.bottom()}, {xOf(mark), m_tape.bottom() - reach});
        }
        Fraction reached;
        for (int index = 0; index < m_sketch.amounts(); ++index) {
            drawAmount(index);
            reached = reached + (m_sketch.before(index) == reached ? m_sketch.amount(index).total() : 0);
        }
        const double end = xOf(m_plan.totalOf(0));
        m_sketch.scene.line({end, m_tape.top()}, {end, m_tape.bottom()}, {.weight = 1.75});
        drawScale(true, reached);
        drawScale(false, reached);
    }

private:
    [[nodiscard]] bool isAsked(bool upper) const { return upper == (m_plan.sign == ':'); }

    [[nodiscard]] double marksHeight(bool upper) const {
        return markShare * lineHeightOf(upper && m_plan.denominator > 0);
    }

    [[nodiscard]] double xOf(Fraction value) const {
        const double margin = 1.1 * m_type;
        return m_tape.left() + margin +
               ((m_tape.width() - (2 * margin)) * toDouble(value) / toDouble(m_plan.to));
    }

    [[nodiscard]] Term readingAt(Fraction value, bool upper) const {
        return upper ? m_plan.written(value / m_ratio) : Term(value);
    }

    [[nodiscard]] Term unitOf(bool upper) const {
        return m_plan.units.empty() ? Term() : m_plan.units.at(upper ? 0 : 1);
    }

    [[nodiscard]] std::optional<Label> strayLabel() const {
        return m_plan.stray ? m_sketch.wrong(isAsked(true) ? *m_plan.stray / m_ratio : *m_plan.stray)
                            : std::nullopt;
    }

    void drawAmount(int index) {
        const Fraction unit = m_sketch.amount(index).unit;
        const Fraction first = m_sketch.before(index);
        const auto fit = static_cast<int>(toDouble((m_plan.to - first) / unit));
        const int room = m_sketch.roomUnlessOutlined(index, std::min(2, fit - m_sketch.planned(index)));
        for (int number = 0; number < room; ++number) {
            const QRectF place(QPointF(xOf(first + (unit * number)), m_tape.top()),
                               QPointF(xOf(first + (unit * (number + 1))), m_tape.bottom()));
            const QRectF face = place.adjusted(0, 0.42 * m_type, 0, -0.48 * m_type);
            if (const std::optional<Look> look = m_sketch.piece(index, number, place))
                m_sketch.scene.tile(face, 0.14 * m_type, *look);
            else
                m_sketch.scene.box(inset(face, 0.05 * m_type), 0.14 * m_type, {colour::card, colour::none});
        }
    }

    // The scale that is asked for is read off as the tape is filled. It starts with what one whole is.
    [[nodiscard]] std::vector<Label> marksOf(bool upper, Fraction reached) const {
        const Fraction step = m_plan.divisions == 1 ? m_part : m_ratio;
        double widest = 0;
        for (Fraction mark; mark <= m_plan.to; mark = mark + step)
            widest = std::max(widest, Label{readingAt(mark, upper)}.ems().width());
        const double share = std::min(markShare, (xOf(step) - xOf(0)) / (1.02 * widest * m_type));
        const double digits = upper && m_plan.denominator > 0 ? 0.74 : 1;
        std::vector<Label> labels;
        for (Fraction mark; mark <= m_plan.to; mark = mark + step) {
            const bool key = mark == 0 || mark == m_ratio;
            const bool shown =
                (!isAsked(upper) || mark <= reached) && digits * share * m_type >= m_sketch.legible();
            if ((key || shown) && mark != m_plan.totalOf(0))
                labels.push_back({.text = readingAt(mark, upper),
                                  .x = xOf(mark),
                                  .ink = key ? colour::ink : colour::soft,
                                  .spare = !key,
                                  .share = key ? std::max(share, 0.6) : share});
        }
        return labels;
    }

    // One that is off the tape has an arrow at the end that it has left by.
    void markStray(std::vector<Label>& labels, double edge) {
        std::optional<Label> label = strayLabel();
        if (!label || !m_plan.stray)
            return;
        const double wanted = xOf(*m_plan.stray);
        label->x = std::clamp(wanted, m_tape.left() + (0.2 * m_type), m_tape.right() - (0.2 * m_type));
        if (label->x == wanted)
            m_sketch.scene.disc(around({wanted, edge}, 0.4 * m_type, 0.4 * m_type), {colour::wrong});
        else
            drawArrowhead(m_sketch.scene, {label->x, edge},
                          {std::copysign(0.4 * m_type, wanted - label->x), 0}, colour::wrong);
        labels.push_back(*label);
    }

    [[nodiscard]] std::vector<Label> tagsOf(bool upper) const {
        const Fraction end = m_plan.totalOf(0);
        const Term reading = say(unitOf(upper) == "%" ? "##" : "# #", readingAt(end, upper), unitOf(upper));
        if (!isAsked(upper))
            return {{reading, xOf(end), colour::ink, colour::card, colour::soft}};
        if (m_sketch.now.amounts != m_plan.amounts)
            return {};
        return {{reading, xOf(end), colour::ink, colour::rightFill, colour::right}};
    }

    void drawScale(bool upper, Fraction reached) {
        const double edge = upper ? m_tape.top() : m_tape.bottom();
        const auto band = [&](double from, double height) {
            const double out = upper ? -m_type : m_type;
            return QRectF(m_tape.left(), edge + (out * from), m_tape.width(), out * height).normalized();
        };
        const QRectF row = band(scaleGap, marksHeight(upper));
        const std::vector<Label> marks = marksOf(upper, reached);
        drawLabelRow(m_sketch.scene, marks, row, m_type);
        m_sketch.caption(unitOf(upper),
                         {m_sketch.box.left(), row.top(), m_tape.left() - m_sketch.box.left(), row.height()},
                         0.85 * m_type);
        std::vector<Label> tags = tagsOf(upper);
        if (isAsked(upper))
            markStray(tags, edge);
        for (const Label& tag : tags) {
            const auto isInTheWay = [&](const Label& mark) {
                return std::abs(mark.x - tag.x) < mark.share * m_type * measure(mark.text).width() / 2;
            };
            if (std::ranges::none_of(marks, isInTheWay))
                m_sketch.scene.line({tag.x, edge}, {tag.x, upper ? row.top() : row.bottom()},
                                    {.edge = tag.edge});
        }
        drawLabelRow(m_sketch.scene, tags, band(scaleGap + marksHeight(upper), m_heights.at(upper ? 0 : 1)),
                     m_type);
    }

    Sketch& m_sketch;
    const Figure& m_plan;
    // What one of the upper scale is on the lower, and the step between marks.
    Fraction m_ratio;
    Fraction m_part;
    // Of the upper and lower rows of tags.
    std::array<double, 2> m_heights{};
    double m_type = 0;
    QRectF m_tape;
};

} // namespace

std::vector<QSizeF> shapesOfRuler(const Figure& figure) {
    return {{20, heightOfScales(figure) + lineHeightOf(figure.denominator > 0) + lineHeightOf(false)}};
}

void drawRuler(Sketch& sketch) {
    RulerDrawer(sketch).draw();
}

} // namespace numberyard::kit
