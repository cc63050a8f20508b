#include "kit/drawing/labels.h"

#include "school/words/question_words.h"

#include <algorithm>
#include <ranges>

namespace numberyard::kit {
namespace {

// In ems.
constexpr double labelGap = 0.36;

struct Placed {
    Label label;
    double width = 0;
    double x = 0;

    [[nodiscard]] double overlapWith(const Placed& other) const {
        return ((width + other.width) / 2) - std::abs(other.x - x);
    }
};

// Neighbours part evenly, and then the last and the first are kept within the row.
void spread(std::vector<Placed>& row, double left, double right) {
    for (int pass = 0; pass < 12; ++pass) {
        for (std::size_t index = 1; index < row.size(); ++index) {
            Placed& before = row[index - 1];
            const double overlap =
                std::max(0.0, ((before.width + row[index].width) / 2) - (row[index].x - before.x));
            before.x -= overlap / 2;
            row[index].x += overlap / 2;
        }
    }
    for (Placed& each : row) {
        each.x = std::max(each.x, left + (each.width / 2));
        left = each.x + (each.width / 2);
    }
    for (Placed& each : row | std::views::reverse) {
        each.x = std::min(each.x, right - (each.width / 2));
        right = each.x - (each.width / 2);
    }
}

// A label that has been pushed along a line may seem to name another place, so first they shrink a little.
// The widths are for a size of 1.
double sizeToStayPut(const std::vector<Placed>& labels, double size) {
    constexpr double leastShare = 0.72;
    constexpr double readable = 24;
    double fitting = size;
    for (const Placed& one : labels) {
        for (const Placed& other : labels) {
            if (one.x < other.x && !one.label.spare && !other.label.spare)
                fitting = std::min(fitting, 2 * (other.x - one.x) / (one.width + other.width));
        }
    }
    return std::max({fitting, leastShare * size, std::min(size, readable)});
}

// From a label's own place to the label, if that has had to move or is the child's answer.
void drawLeader(Scene& scene, const Placed& placed, double from, double to) {
    const auto& [label, width, x] = placed;
    if (label.isWrong())
        scene.line({label.x, from}, {std::clamp(label.x, x - (0.2 * width), x + (0.2 * width)), to},
                   {.edge = colour::wrong});
    else if (std::abs(x - label.x) > 0.1 * width)
        scene.line({label.x, from}, {x, to}, {.edge = colour::soft});
}

} // namespace

Label Label::wrong(Term text, double x) {
    return {std::move(text), x, colour::wrongInk, colour::wrongFill, colour::wrong};
}

QSizeF Label::ems() const {
    // The tail of a "g" needs more room than a digit.
    const double height = text.ends_with('g') ? 0.36 : 0.16;
    const QSizeF padding = fill.alpha() > 0 ? QSizeF(0.56, height) : QSizeF(0, 0);
    return measure(text) + padding + QSizeF(labelGap, 0);
}

void drawLabel(Scene& scene, const Label& label, QRectF box, double size) {
    const QSizeF ems = label.ems();
    size = sizeToFit(ems, box.size(), size);
    box = around(box.center(), size * (ems.width() - labelGap), size * ems.height());
    if (label.fill.alpha() > 0)
        scene.box(box, 0.4 * size, {label.fill, label.edge});
    // As the answer is struck in its blank. A cross beside it would be read as "times".
    if (const QRectF within = inset(box, 0.14 * size); label.isWrong())
        scene.line(within.bottomLeft(), within.topRight(),
                   {.edge = blend(colour::wrong, colour::wrongFill, 0.45)});
    typeset(scene, label.text, box, {size, label.ink});
}

void drawLabelRow(Scene& scene, std::vector<Label> labels, QRectF row, double size,
                  std::optional<double> level) {
    std::ranges::stable_partition(labels, [](const Label& label) { return !label.spare; });
    std::vector<Placed> wanted;
    double needed = 0;
    for (Label& label : labels) {
        // A second label for the same place says nothing new.
        if (std::ranges::any_of(wanted, [&](const Placed& other) {
                return other.x == label.x && other.label.text == label.text;
            }))
            continue;
        // Bare numbers that are pushed together would read as one, such as "7 7.03".
        const bool pushed = level && !label.spare && label.fill.alpha() == 0;
        const double width = label.share * (label.ems().width() + (pushed ? labelGap : 0));
        needed += label.spare ? 0 : width;
        const double x = label.x;
        wanted.push_back({std::move(label), width, x});
    }
    size = std::min(size, row.width() / std::max(needed, 0.1));
    if (level)
        size = sizeToStayPut(wanted, size);
    std::vector<Placed> kept;
    const auto arrange = [&] {
        std::ranges::stable_sort(kept, {}, [](const Placed& each) { return each.label.x; });
        spread(kept, row.left(), row.right());
    };
    for (Placed& each : wanted) {
        each.width *= size;
        each.x = std::max(row.left() + (each.width / 2), std::min(each.x, row.right() - (each.width / 2)));
        if (!each.label.spare)
            kept.push_back(each);
    }
    arrange();
    for (const Placed& each : wanted) {
        const auto isInTheWay = [&each](const Placed& other) {
            return each.overlapWith(other) > 0 || (each.label.x < other.label.x) != (each.x < other.x);
        };
        if (each.label.spare && std::ranges::none_of(kept, isInTheWay))
            kept.push_back(each);
    }
    for (const Placed& each : kept) {
        const auto& [label, width, x] = each;
        if (level)
            drawLeader(scene, each, *level, row.top() + (0.1 * size));
        drawLabel(scene, label, around({x, row.center().y()}, width, row.height()), label.share * size);
    }
}

void drawBrace(Scene& scene, QPointF from, QPointF to, QPointF rise) {
    const double length = QLineF(from, to).length();
    const QPointF turn = (to - from) * std::min(rise.manhattanLength() / std::max(length, 0.01), 0.25);
    const QPointF half = rise / 2;
    const QPointF middle = ((from + to) / 2) + half;
    QPainterPath brace(from);
    brace.quadTo(from + half, from + half + turn);
    brace.lineTo(middle - turn);
    brace.quadTo(middle, middle + half);
    brace.quadTo(middle, middle + turn);
    brace.lineTo(to + half - turn);
    brace.quadTo(to + half, to);
    scene.shape(brace, {colour::none, colour::soft});
}

void drawDecimalMark(Scene& scene, QPointF centre, double size) {
    scene.disc(around(centre, 0.62 * size, 0.62 * size), {colour::sun});
    scene.disc(around(centre, 0.22 * size, 0.22 * size), {colour::ink, colour::none});
    if (digitsText(".") != u".")
        scene.line(centre + (size * QPointF(0.06, 0.03)), centre + (size * QPointF(-0.05, 0.19)),
                   {.weight = 0.08 * size / scene.pen()});
}

void drawCross(Scene& scene, QPointF centre, double side, QColor ink) {
    const QRectF mark = around(centre, side, side);
    const double weight = std::min(1.6, side / (4 * scene.pen()));
    scene.strike(mark.topLeft(), mark.bottomRight(), ink, weight);
    scene.strike(mark.topRight(), mark.bottomLeft(), ink, weight);
}

void drawArrowhead(Scene& scene, QPointF tip, QPointF along, QColor fill) {
    const QPointF across = 0.55 * QPointF(-along.y(), along.x());
    QPainterPath head;
    head.addPolygon(QPolygonF({tip, tip - along + across, tip - along - across, tip}));
    scene.shape(head, {fill, fill});
}

} // namespace numberyard::kit
