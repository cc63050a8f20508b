#include "core/random.h"
#include "kit/drawing/sketch.h"

#include <algorithm>
#include <functional>
#include <numeric>

// The figures that are made of loose counters: dots, ten-frames and part-whole.
namespace numberyard::kit {
namespace {

// A counter's cell, in the size of a label.
constexpr double cellEms = 1.8;
// A row of the key, which says how many there are of each colour.
constexpr QSizeF keyEms(3.4, 1.55);

int countIn(const Figure& figure, int row) {
    return static_cast<int>(figure.totalOf(row).numerator());
}

QSize gridOfDots(const Figure& figure) {
    return {countIn(figure, 0) > 5 && figure.divisions > 0 ? 5 : 3, 3};
}

// In a grid of cells, from left to right.
std::vector<QPointF> dotPattern(int count, int pattern, QSize grid) {
    const std::array<std::vector<int>, 6> dice{
        {{4}, {2, 6}, {2, 4, 6}, {0, 2, 6, 8}, {0, 2, 4, 6, 8}, {0, 1, 2, 6, 7, 8}}};
    Random random(static_cast<std::uint64_t>(pattern), static_cast<std::uint64_t>(count));
    std::vector<int> cells(static_cast<std::size_t>(std::max(count, grid.width() * grid.height())));
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    cells.resize(static_cast<std::size_t>(count));
    if (pattern == 0 && count > 0 && count <= std::ssize(dice))
        cells = dice.at(static_cast<std::size_t>(count) - 1);
    std::ranges::sort(cells);
    std::vector<QPointF> places;
    for (const int cell : cells) {
        const int column = cell / grid.height();
        const double across = pattern == 0 ? 0 : random.uniform(-0.07, 0.07);
        const double down = pattern == 0 ? 0 : random.uniform(-0.07, 0.07);
        places.emplace_back(column + 0.5 + across, (cell % grid.height()) + 0.5 + down);
    }
    return places;
}

// How many entries the key has. It has none where the number on a row's last counter says it all.
int keyLength(const Figure& figure, bool free) {
    const auto colours = static_cast<int>(
        std::ranges::count_if(figure.amounts, [free](const Amount& each) { return free || each.count > 0; }));
    return figure.quiet ? 0 : (colours > figure.rows() ? colours : 0) + (figure.stray ? 1 : 0);
}

// With the key under the counters, and with it beside them.
std::array<QSizeF, 2> withKey(QSizeF cells, int length) {
    const QSizeF own = cells * cellEms;
    if (length == 0)
        return {own, own};
    return {QSizeF(std::max(own.width(), length * keyEms.width()), own.height() + keyEms.height()),
            QSizeF(own.width() + keyEms.width(), std::max(own.height(), length * keyEms.height()))};
}

double scaleWithKey(const Sketch& sketch, QSizeF cells) {
    const auto [under, beside] = withKey(cells, keyLength(sketch.plan, sketch.isFree()));
    return std::max(sizeToFit(under, sketch.box.size()), sizeToFit(beside, sketch.box.size()));
}

void drawKeyEntry(Sketch& sketch, int index, QRectF entry, double type) {
    const Amount& own = sketch.amount(index);
    int count = own.count;
    // Those that are yet to be crossed out are still of the first colour.
    for (int later = 1; index == 0 && later < sketch.amounts(); ++later)
        count += sketch.amount(later).tone == Amount::Tone::TakenAway ? sketch.standing(later) : 0;
    const QRectF sample = around(entry.center() - QPointF(0.82 * type, 0), 0.85 * type, 0.85 * type);
    const bool gone = own.tone == Amount::Tone::TakenAway;
    sketch.scene.box(around(entry.center(), 3 * type, 1.25 * type), 0.62 * type,
                     {gone ? colour::gone : paleOf(own.tone), colour::none});
    sketch.scene.counter(sample, {fillOf(own.tone), gone ? colour::faint : colour::ink});
    sketch.crossOut(index, -1, sample.center(), 0.38 * type);
    sketch.caption(count, around(entry.center() + QPointF(0.52 * type, 0), 1.4 * type, type), type);
}

// Draws the key, and returns the room for that many cells.
QRectF placeWithKey(Sketch& sketch, QSizeF cells) {
    const int length = keyLength(sketch.plan, sketch.isFree());
    const auto [under, beside] = withKey(cells, length);
    const bool below = sizeToFit(under, sketch.box.size()) >= sizeToFit(beside, sketch.box.size());
    const double type = scaleWithKey(sketch, cells);
    const QSizeF whole = type * (below ? under : beside);
    const QRectF all = around(sketch.box.center(), whole.width(), whole.height());
    const QPointF pitch = type * (below ? QPointF(keyEms.width(), 0) : QPointF(0, keyEms.height()));
    const QPointF aside =
        length == 0 ? QPointF() : type * (below ? QPointF(0, keyEms.height()) : QPointF(keyEms.width(), 0));
    const QPointF middle =
        (below ? QPointF(all.center().x(), all.bottom()) : QPointF(all.right(), all.center().y())) -
        (0.45 * aside);
    QRectF entry = around(middle - (pitch * (length - 1) / 2), 0.9 * type * keyEms.width(), 1.25 * type);
    for (int index = 0; index < sketch.amounts() && length > (sketch.plan.stray ? 1 : 0); ++index) {
        if (sketch.planned(index) > 0 || sketch.isFree()) {
            drawKeyEntry(sketch, index, entry, type);
            entry.translate(pitch);
        }
    }
    if (const std::optional<Label> stray = sketch.stray(); stray && length > 0)
        drawLabel(sketch.scene, *stray, entry, type);
    return around(all.center() - (aside / 2), type * cellEms * cells.width(),
                  type * cellEms * cells.height());
}

// The last counter that stands says how many there are, once there is no gap before it.
void countOff(Sketch& sketch, int row, const std::function<QRectF(int)>& cellOf) {
    int total = 0;
    for (int index = 0; index < sketch.amounts(); ++index) {
        if (sketch.amount(index).row != row || sketch.standing(index) == 0)
            continue;
        if (sketch.before(index) != total || sketch.amount(index).tone == Amount::Tone::TakenAway)
            return;
        total += sketch.standing(index);
    }
    if (total > 0 && !sketch.plan.quiet)
        sketch.captionIfLegible(total, scaled(cellOf(total - 1), 0.6), 1000);
}

// Two rows lie one over the other, to be compared. One is folded into frames of ten, side by side or stacked.
class FrameGrid {
public:
    FrameGrid(const Figure& figure, bool stacked)
        : m_boxes(static_cast<int>(figure.to.numerator())), m_rows(figure.rows()), m_stacked(stacked) {}

    [[nodiscard]] int boxes() const { return m_boxes; }
    // How many boxes a frame has.
    [[nodiscard]] int framed() const { return m_rows > 1 ? 5 : 10; }
    [[nodiscard]] QSizeF cells() const {
        const QPointF last = corner(m_rows - 1, m_boxes - 1);
        return {last.x() + 1 + rim, last.y() + 1 + rim};
    }
    // In ordinary cells. Those of two long rows are smaller, so that the key is not.
    [[nodiscard]] QSizeF room() const { return cells() * (m_rows > 1 && m_boxes > 10 ? 0.7 : 1); }
    void fill(QRectF box) {
        m_origin = box.topLeft();
        m_side = box.width() / cells().width();
    }
    [[nodiscard]] QRectF cell(int row, int number) const {
        return {m_origin + (m_side * corner(row, number)), QSizeF(m_side, m_side)};
    }
    [[nodiscard]] QRectF frame(int row, int first) const {
        return inset(cell(row, first) | cell(row, std::min(m_boxes, first + framed()) - 1), -rim * m_side);
    }

private:
    static constexpr double rim = 0.1;
    static constexpr double gap = 0.36;

    [[nodiscard]] QPointF corner(int row, int number) const {
        const int frame = number / framed();
        const int down = number % 10 / 5;
        if (m_rows > 1)
            return {rim + number + (gap * frame), rim + ((1 + gap) * row)};
        return QPointF(rim + (number % 5), rim + down) +
               (frame * (m_stacked ? QPointF(0, 2 + gap) : QPointF(5 + gap, 0)));
    }

    int m_boxes;
    int m_rows;
    bool m_stacked;
    double m_side = 0;
    QPointF m_origin;
};

void drawEmptyFrames(Sketch& sketch, const FrameGrid& grid, int row) {
    const double side = grid.cell(0, 0).width();
    for (int first = 0; first < grid.boxes(); first += grid.framed())
        sketch.scene.box(grid.frame(row, first), 0.26 * side, {colour::tray});
    for (int number = 0; number < grid.boxes(); ++number)
        sketch.scene.box(scaled(grid.cell(row, number), 0.92), 0.15 * side, {colour::card, colour::none});
}

// What the child counted too many is outlined, and where they stopped short has a ring.
void drawMiscount(Sketch& sketch, const FrameGrid& grid) {
    const std::optional<Fraction> stray = sketch.plan.stray;
    if (!stray || !stray->isWhole() || *stray < 1 || *stray > grid.boxes())
        return;
    const auto reached = static_cast<int>(stray->numerator());
    for (int number = countIn(sketch.plan, 0); number < reached; ++number)
        sketch.scene.counter(scaled(grid.cell(0, number), 0.72), excess);
    const QRectF last = grid.cell(0, reached - 1);
    sketch.scene.box(scaled(last, 0.94), 0.16 * last.width(), {colour::none, colour::wrong, 1.5});
    if (reached == countIn(sketch.plan, 0))
        return;
    sketch.scene.disc(scaled(last, 0.6), {colour::wrongFill, colour::none});
    sketch.captionIfLegible(reached, scaled(last, 0.5), 1000, colour::wrongInk);
}

void drawPart(Sketch& sketch, int index, QRectF part, double unit) {
    const Amount& own = sketch.amount(index);
    sketch.scene.box(part, 0.6 * unit, {paleOf(own.tone)});
    for (int number = 0; number < sketch.room(index, 10 - sketch.planned(index)); ++number) {
        const int down = number / 5;
        const QRectF cell(part.topLeft() + (unit * QPointF(0.25 + (number % 5), 0.25 + down)),
                          QSizeF(unit, unit));
        if (sketch.isHandled())
            sketch.scene.disc(scaled(cell, 0.74), {colour::card, colour::none});
        sketch.counter(index, number, cell);
    }
    sketch.caption(own.total(),
                   around({part.right() - (0.85 * unit), part.center().y()}, 1.35 * unit, 1.3 * unit));
}

} // namespace

std::vector<QSizeF> shapesOfDots(const Figure& figure) {
    const auto shapes = withKey(QSizeF(gridOfDots(figure)) + QSizeF(0.5, 0.5), keyLength(figure, false));
    return {shapes.begin(), shapes.end()};
}

std::vector<QSizeF> shapesOfFrames(const Figure& figure) {
    std::vector<QSizeF> shapes;
    for (const bool stacked : {false, true})
        std::ranges::copy(withKey(FrameGrid(figure, stacked).room(), keyLength(figure, false)),
                          std::back_inserter(shapes));
    return shapes;
}

void drawDots(Sketch& sketch) {
    const QSize grid = gridOfDots(sketch.plan);
    const QRectF card = placeWithKey(sketch, QSizeF(grid) + QSizeF(0.5, 0.5));
    const double side = card.height() / (grid.height() + 0.5);
    sketch.scene.tile(card, 0.5 * side, {colour::sand});
    const std::vector<QPointF> pattern = dotPattern(countIn(sketch.plan, 0), sketch.plan.divisions, grid);
    const auto cellOf = [&](int dot) {
        return around(card.topLeft() +
                          (side * (pattern.at(static_cast<std::size_t>(dot)) + QPointF(0.25, 0.2))),
                      side, side);
    };
    for (int index = 0, dot = 0; index < sketch.amounts(); ++index) {
        for (int number = 0; number < sketch.planned(index); ++number)
            sketch.counter(index, number, cellOf(dot++));
    }
    countOff(sketch, 0, cellOf);
}

void drawFrames(Sketch& sketch) {
    const Figure& plan = sketch.plan;
    FrameGrid grid(plan, scaleWithKey(sketch, FrameGrid(plan, true).room()) >
                             scaleWithKey(sketch, FrameGrid(plan, false).room()));
    grid.fill(placeWithKey(sketch, grid.room()));
    for (int row = 0; row < plan.rows(); ++row)
        drawEmptyFrames(sketch, grid, row);
    for (int index = 0; index < sketch.amounts(); ++index) {
        const auto first = static_cast<int>(sketch.before(index).numerator());
        const int room = sketch.room(index, grid.boxes() - first - sketch.planned(index));
        // They are crossed out from the end.
        const bool back = sketch.amount(index).tone == Amount::Tone::TakenAway;
        for (int number = 0; number < room; ++number)
            sketch.counter(index, number,
                           grid.cell(sketch.amount(index).row, first + (back ? room - 1 - number : number)));
    }
    for (int row = 0; row < plan.rows(); ++row)
        countOff(sketch, row, [&](int number) { return grid.cell(row, number); });
    drawMiscount(sketch, grid);
}

void drawPartWhole(Sketch& sketch) {
    const double unit = std::min(sketch.box.height() / 5.2, sketch.box.width() / 14.4);
    const QRectF all = around(sketch.box.center(), 14.4 * unit, 5.2 * unit);
    const QRectF whole = around({all.center().x(), all.top() + (1.1 * unit)}, 2.2 * unit, 2.2 * unit);
    bool partAsked = false;
    for (int index = 0; index < sketch.amounts(); ++index) {
        const QRectF part(index == 0 ? all.left() : all.right() - (6.9 * unit), all.bottom() - (2.5 * unit),
                          6.9 * unit, 2.5 * unit);
        sketch.scene.line(whole.center(), {part.center().x(), part.top() + (0.2 * unit)},
                          {.edge = colour::tray, .weight = 0.3 * unit / sketch.scene.pen()});
        if (sketch.plan.quiet && sketch.amount(index).label == "?") {
            partAsked = true;
            sketch.scene.tile(part, 0.6 * unit, {colour::blank});
            sketch.scene.write(QStringLiteral("?"), part.center(), 1.6 * unit);
        } else {
            drawPart(sketch, index, part, unit);
        }
    }
    const bool wholeAsked = sketch.plan.quiet && !partAsked;
    sketch.scene.disc(whole, {wholeAsked ? colour::blank : colour::card});
    sketch.scene.write(wholeAsked ? QStringLiteral("?") : QString::number(countIn(sketch.now, 0)),
                       whole.center(), 1.3 * unit);
}

} // namespace numberyard::kit
