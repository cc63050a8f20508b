#include "kit/drawing/sketch.h"

#include <algorithm>
#include <cmath>
#include <ranges>

// Fraction bars and bar models.
namespace numberyard::kit {
namespace {

// A line as long as the child's answer makes the bar, with its tag. One that would leave the row is an arrow.
void drawStrayLength(Sketch& sketch, QRectF row, double x, double type) {
    const std::optional<Label> label = sketch.stray();
    if (!label)
        return;
    const double reach = std::clamp(x, row.left(), row.right());
    const double level = row.center().y();
    const Look red{.edge = colour::wrong, .weight = 1.5};
    sketch.scene.line({row.left(), level}, {reach, level}, red);
    sketch.scene.line({row.left(), level - (0.25 * type)}, {row.left(), level + (0.25 * type)}, red);
    if (x > reach)
        drawArrowhead(sketch.scene, {reach, level}, {0.36 * type, 0}, colour::wrong);
    else
        sketch.scene.line({reach, row.top()}, {reach, level + (0.25 * type)}, red);
    const double width = sizeToFit(label->ems(), row.size(), type) * label->ems().width();
    const double middle =
        reach + width < row.right() ? reach + (width / 2) : reach - (0.4 * type) - (width / 2);
    drawLabel(sketch.scene, *label, around({middle, level}, width, row.height()), type);
}

// In the parts that the row is cut into, and not in its lowest terms.
Term stripTotal(const Sketch& sketch, int row, Fraction part) {
    Fraction total;
    for (int index = 0; index < sketch.amounts(); ++index)
        total = total +
                (sketch.amount(index).row == row ? sketch.amount(index).unit * sketch.standing(index) : 0);
    if (sketch.plan.denominator == 100 || total == 0)
        return sketch.plan.written(total);
    return over(static_cast<int>((total / part).numerator()), static_cast<int>(part.denominator()));
}

// A row of wholes, each in a tray of its own.
struct Strip {
    QRectF bar;
    int wholes = 1;
    int perWhole = 1;

    [[nodiscard]] double rim() const { return std::min(0.075 * bar.height(), 0.009 * bar.width()); }
    [[nodiscard]] QRectF whole(int number) const {
        const double gap = 0.014 * bar.width();
        const double width = (bar.width() - (gap * (wholes - 1))) / wholes;
        return {bar.left() + (number * (width + gap)), bar.top(), width, bar.height()};
    }
    [[nodiscard]] QRectF part(int number) const {
        const QRectF inside = inset(whole(number / perWhole), rim());
        const double width = inside.width() / perWhole;
        return {inside.left() + (number % perWhole * width), inside.top(), width, inside.height()};
    }
    [[nodiscard]] double xOf(double value) const {
        const int number = static_cast<int>(std::clamp(std::ceil(value) - 1, 0.0, wholes - 1.0));
        const QRectF inside = inset(whole(number), rim());
        return inside.left() + ((value - number) * inside.width());
    }
};

void drawStripAmount(Sketch& sketch, int index, const Strip& strip, double type) {
    const Figure& plan = sketch.plan;
    const Amount& own = sketch.amount(index);
    const auto first = static_cast<int>((sketch.before(index) / own.unit).numerator());
    const int room = sketch.room(index, (strip.wholes * strip.perWhole) - first - sketch.planned(index));
    const bool back = own.tone == Amount::Tone::TakenAway;
    const Term part = strip.perWhole == 1 ? Term(1) : over(1, strip.perWhole);
    const Term name = plan.denominator == 100 ? plan.written(own.unit) : part;
    for (int number = 0; number < room; ++number) {
        const QRectF place = strip.part(first + (back ? room - 1 - number : number));
        const std::optional<Look> look = sketch.piece(index, number, place);
        if (!look)
            continue;
        const QRectF face = inset(place, strip.rim() / 2);
        sketch.scene.tile(face, 0.16 * type, *look);
        if (!sketch.crossOut(index, number, face.center(),
                             std::min(0.55 * face.width(), 0.4 * face.height())) &&
            !plan.quiet && !(own.sought && look->dashed))
            sketch.captionIfLegible(name, scaled(face, 0.84).translated(0, -0.03 * face.height()),
                                    0.85 * type, look->dashed ? inkOf(own.tone, false) : colour::ink);
    }
}

void drawStrip(Sketch& sketch, int row, const Strip& strip, double type) {
    for (int whole = 0; whole < strip.wholes; ++whole)
        sketch.scene.box(strip.whole(whole), (0.16 * type) + (1.5 * strip.rim()), {colour::tray});
    for (int number = 0; number < strip.wholes * strip.perWhole; ++number)
        sketch.scene.box(inset(strip.part(number), strip.rim() / 2), 0.16 * type,
                         {colour::card, colour::none});
    for (int index = 0; index < sketch.amounts(); ++index) {
        if (sketch.amount(index).row == row)
            drawStripAmount(sketch, index, strip, type);
    }
    const double left = strip.bar.right() + (0.4 * type);
    if (!sketch.plan.quiet)
        sketch.caption(stripTotal(sketch, row, {1, strip.perWhole}),
                       {left, strip.bar.top(), sketch.box.right() - left, strip.bar.height()}, 1.15 * type);
}

class BarDrawer {
public:
    explicit BarDrawer(Sketch& sketch)
        : m_sketch(sketch), m_plan(sketch.plan), m_rows(m_plan.rows()),
          m_length(sketch.isFree() ? toDouble(m_plan.to) : 0) {
        for (int index = 0; index < sketch.amounts(); ++index)
            m_length = std::max(m_length,
                                toDouble(sketch.before(index) + (sketch.amount(index).unit * roomOf(index))));
        // An answer that is a little too long has room to show by how much.
        if (m_plan.stray && toDouble(*m_plan.stray) > m_length)
            m_length = std::min(toDouble(*m_plan.stray) * 1.02, 1.12 * m_length);
    }

    void draw() {
        const QRectF box = m_sketch.box;
        const double over = m_rows == 1 ? 1.6 : 0;
        const bool labelled = std::ranges::any_of(std::views::iota(0, m_sketch.amounts()),
                                                  [this](int index) { return isBraced(index); });
        const double braces = labelled ? 1.6 : 0;
        const double under = braces + (m_sketch.stray() ? 1.3 : 0);
        m_type = std::min(box.height() / (over + (1.9 * m_rows) + under), 0.052 * box.width());
        const double pitch = std::min(2.6 * m_type, (box.height() - ((over + under) * m_type)) / m_rows);
        double totals = 0;
        for (int row = 0; row < m_rows && m_rows > 1; ++row)
            totals = std::max(
                totals, m_type * (measure(Term(std::max(m_plan.totalOf(row), m_plan.to))).width() + 0.8));
        const double top = box.center().y() - (((pitch * m_rows) + ((under - over) * m_type)) / 2);
        QRectF bar(box.left(), 0, box.width() - totals, pitch - (m_rows > 1 ? 0.2 * m_type : 0));
        for (int row = 0; row < m_rows; ++row) {
            bar.moveTop(top + (row * pitch));
            for (int index = 0; index < m_sketch.amounts(); ++index) {
                if (m_sketch.amount(index).row == row)
                    drawAmount(index, bar);
            }
            if (m_rows > 1)
                m_sketch.caption(
                    (isSought(row) ? m_plan : m_sketch.now).totalOf(row),
                    {box.right() - totals + (0.3 * m_type), bar.top(), totals - (0.3 * m_type), bar.height()},
                    m_type);
        }
        if (m_rows == 1)
            drawWhole(bar);
        drawLabelRow(m_sketch.scene, m_below,
                     {box.left(), bar.bottom() + (0.58 * m_type), box.width(), m_type}, m_type);
        if (m_plan.stray)
            drawStrayLength(
                m_sketch, {box.left(), bar.bottom() + ((braces + 0.14) * m_type), box.width(), 1.16 * m_type},
                xOf(*m_plan.stray, bar), m_type);
    }

private:
    [[nodiscard]] double xOf(Fraction value, QRectF bar) const {
        return bar.left() + (bar.width() * toDouble(value) / m_length);
    }

    [[nodiscard]] int roomOf(int index) const {
        const int planned = m_sketch.planned(index);
        if (m_sketch.isFree())
            return m_sketch.room(index, static_cast<int>(toDouble(m_plan.to / m_sketch.amount(index).unit)) -
                                            planned);
        return m_sketch.roomUnlessOutlined(index, planned > 1 ? 1 : 0);
    }

    // Its total is what the child is told, and a part of it is what they look for.
    [[nodiscard]] bool isSought(int row) const {
        return std::ranges::any_of(m_plan.amounts,
                                   [row](const Amount& each) { return each.row == row && each.sought; });
    }

    [[nodiscard]] bool isInParts(int row) const {
        return std::ranges::count_if(m_plan.amounts, [row](const Amount& each) {
                   return each.row == row && each.count > 0;
               }) > 1;
    }

    // What is left of the whole beside the share that is asked for.
    [[nodiscard]] bool isRest(int index) const {
        return m_rows == 1 && index > 0 && index + 1 == m_sketch.amounts() && m_sketch.amount(index).given &&
               !m_sketch.amount(0).given;
    }

    // Its total is written under it, unless it is one part with room for its own.
    [[nodiscard]] bool isBraced(int index) const {
        const Amount& own = m_sketch.amount(index);
        const bool plain =
            m_sketch.planned(index) == 1 && own.label.empty() && toDouble(own.unit) > 0.12 * m_length;
        return m_rows == 1 && isInParts(0) && !isRest(index) && !plain;
    }

    // A row of blanks would look like so many places to answer in.
    void drawName(const Term& name, QRectF within, QColor ink) {
        const double size = sizeToFit({0.6, 1}, within.size(), m_type);
        if (name != "?")
            m_sketch.captionIfLegible(name, within, m_type, ink);
        else if (size >= m_sketch.legible())
            m_sketch.scene.write(QStringLiteral("?"), within.center(), size, ink);
    }

    void drawAmount(int index, QRectF bar) {
        const Amount& own = m_sketch.amount(index);
        const double left = xOf(m_sketch.before(index), bar);
        const double width = xOf(own.unit, bar) - bar.left();
        const double gap = std::min(0.05 * m_type, 0.08 * width);
        const Term size = m_sketch.hides(index) ? Term("?") : Term(own.unit);
        const Term name = own.label.empty() ? size : own.label;
        for (int number = 0; number < roomOf(index); ++number) {
            const QRectF place(left + (number * width), bar.top(), width, bar.height());
            const QRectF face = place.adjusted(gap, 0, -gap, 0);
            const QRectF within = scaled(face, 0.86).translated(0, -0.04 * face.height());
            const std::optional<Look> look = m_sketch.piece(index, number, place);
            if (!look) {
                m_sketch.scene.box(face, 0.22 * m_type, socket);
                if (number == 0)
                    drawName(name, within, inkOf(own.tone, false));
                continue;
            }
            m_sketch.scene.tile(face, 0.22 * m_type, isRest(index) ? Look{colour::sand} : *look);
            const QColor ink = isRest(index) ? colour::soft : colour::ink;
            drawName(name, within, look->dashed ? inkOf(own.tone, false) : ink);
        }
        if (own.count == 0 || !isBraced(index) || m_sketch.hides(index))
            return;
        const double level = bar.bottom() + (0.14 * m_type);
        m_below.push_back({own.total(), left + (own.count * width / 2)});
        drawBrace(m_sketch.scene, {left + gap, level}, {left + (own.count * width) - gap, level},
                  {0, 0.38 * m_type});
    }

    // It spans the parts that have no gap between them.
    void drawWhole(QRectF bar) {
        Fraction total;
        for (int index = 0; index < m_sketch.amounts() && m_sketch.before(index) == total; ++index)
            total = total + m_sketch.amount(index).total();
        if (isRest(m_sketch.amounts() - 1) || isSought(0))
            total = m_plan.totalOf(0);
        // The first part may have a brace of its own.
        if (total == 0 || (total == m_sketch.amount(0).total() && isBraced(0) && !m_sketch.hides(0)))
            return;
        const double level = bar.top() - (0.14 * m_type);
        drawBrace(m_sketch.scene, {bar.left(), level}, {xOf(total, bar), level}, {0, -0.38 * m_type});
        drawLabelRow(m_sketch.scene, {{total, (bar.left() + xOf(total, bar)) / 2}},
                     {m_sketch.box.left(), bar.top() - (1.58 * m_type), m_sketch.box.width(), m_type},
                     m_type);
    }

    Sketch& m_sketch;
    const Figure& m_plan;
    int m_rows;
    double m_length;
    double m_type = 0;
    std::vector<Label> m_below;
};

} // namespace

void drawStrips(Sketch& sketch) {
    const Figure& plan = sketch.plan;
    const QRectF box = sketch.box;
    const int rows = plan.rows();
    const double under = plan.stray ? 1.9 : 0;
    const double type =
        std::min(box.height() / ((2.3 * rows) - 0.2 + under), (plan.quiet ? 0.08 : 0.055) * box.width());
    const double pitch = std::min(3 * type, (box.height() - ((under - 0.2) * type)) / rows);
    const double top = box.center().y() - (((pitch * rows) + ((under - 0.2) * type)) / 2);
    const double total = plan.denominator == 100 ? 3.2 : 1.8;
    Strip strip{{box.left(), top, box.width() - (plan.quiet ? 0 : total * type), pitch - (0.2 * type)},
                static_cast<int>(plan.to.numerator())};
    for (int row = 0; row < rows; ++row) {
        strip.bar.moveTop(top + (row * pitch));
        strip.perWhole =
            static_cast<int>(std::ranges::find(plan.amounts, row, &Amount::row)->unit.denominator());
        drawStrip(sketch, row, strip, type);
    }
    if (plan.stray)
        drawStrayLength(sketch, {box.left(), strip.bar.bottom() + (0.16 * type), box.width(), 1.7 * type},
                        strip.xOf(toDouble(*plan.stray)), type);
}

void drawBars(Sketch& sketch) {
    BarDrawer(sketch).draw();
}

} // namespace numberyard::kit
