#include "kit/drawing/sketch.h"

#include <algorithm>
#include <cmath>

// A product in parts, as a grid. Row 2, if there is one, is what a division leaves over.
namespace numberyard::kit {
namespace {

// A larger place is drawn larger, though not to scale.
double edgeOfPlace(int place, int places) {
    return (place - (0.1 * place * (place - places))) / places;
}

// Columns of one unit are to scale. Of any others, the larger is the wider.
double edgeOfColumn(const Figure& figure, int column, int columns) {
    const auto top = std::span(figure.amounts).first(static_cast<std::size_t>(columns));
    const bool alike = std::ranges::count(top, top.front().unit, &Amount::unit) == columns;
    const auto widthOf = [alike](std::span<const Amount> some) {
        double width = 0;
        for (const Amount& amount : some)
            width += std::pow(toDouble(amount.total()), alike ? 1 : 0.2);
        return width;
    };
    return widthOf(top.first(static_cast<std::size_t>(column))) / widthOf(top);
}

// Over a column is how far it has been built. Before that, it is a product's factor, or the blank of a
// division.
void drawAreaHeading(Sketch& sketch, int column, QRectF place, double type) {
    const Amount& own = sketch.amount(column);
    if (own.count > 0)
        sketch.caption(own.total(), place, type, inkOf(own.tone, true));
    else if (own.sought)
        sketch.caption("?", place, 0.85 * type);
    else if (sketch.isOutlined())
        sketch.caption(own.unit * sketch.planned(column), place, type, inkOf(own.tone, false));
}

// While it is being built, a column is a strip for each of its units.
void drawAreaStrips(Sketch& sketch, int column, QRectF whole, double type) {
    const int count = sketch.planned(column);
    for (int number = 0; number < count; ++number) {
        const QRectF strip(whole.left() + (number * whole.width() / count), whole.top(),
                           whole.width() / count, whole.height());
        const std::optional<Look> look = sketch.piece(column, number, strip);
        if (look && sketch.amount(column).count < count)
            sketch.scene.tile(inset(strip, 0.06 * type), 0.2 * type, *look);
    }
}

// The width beside the grid that a remainder takes, in the size of the type.
double widthOfRemainder(const Figure& figure) {
    return figure.rows() > 2 ? 3 : 0;
}

void drawRemainder(Sketch& sketch, QRectF place, double type) {
    const int last = sketch.amounts() - 1;
    if (const std::optional<Look> look = sketch.piece(last, 0, place))
        sketch.scene.tile(inset(place, 0.06 * type), 0.25 * type, *look);
    if (sketch.amount(last).count > 0)
        sketch.caption(say("r #", sketch.amount(last).total()), scaled(place, 0.8), type);
}

} // namespace

std::vector<QSizeF> shapesOfArea(const Figure& figure) {
    const auto columns = static_cast<double>(std::ranges::count(figure.amounts, 0, &Amount::row));
    const auto rows = static_cast<double>(std::ranges::count(figure.amounts, 1, &Amount::row));
    return {{2.2 + (4.4 * columns) + widthOfRemainder(figure), 1.3 + (1.9 * rows)}};
}

void drawArea(Sketch& sketch) {
    const auto columns = static_cast<int>(std::ranges::count(sketch.plan.amounts, 0, &Amount::row));
    const auto rows = static_cast<int>(std::ranges::count(sketch.plan.amounts, 1, &Amount::row));
    const double beside = widthOfRemainder(sketch.plan);
    const double type = sizeToFit(shapesOfArea(sketch.plan).front(), sketch.box.size(),
                                  std::max(0.2 * sketch.box.height(), 0.06 * sketch.box.width()));
    const QRectF all =
        around(sketch.box.center(), std::min(sketch.box.width(), type * (2.2 + (8 * columns) + beside)),
               std::min(sketch.box.height(), type * (1.3 + (3 * rows))));
    const QRectF grid = all.adjusted(2.2 * type, 1.3 * type, -beside * type, 0);
    if (beside > 0)
        drawRemainder(sketch,
                      {QPointF(grid.right() + (0.4 * type), grid.bottom() - (1.6 * type)), all.bottomRight()},
                      type);
    sketch.caption("*", {all.topLeft(), QSizeF(2 * type, 1.1 * type)}, type, colour::soft);
    for (int column = 0; column < columns; ++column) {
        const Amount& own = sketch.amount(column);
        const QRectF strip(
            QPointF(grid.left() + (grid.width() * edgeOfColumn(sketch.plan, column, columns)), grid.top()),
            QPointF(grid.left() + (grid.width() * edgeOfColumn(sketch.plan, column + 1, columns)),
                    grid.bottom()));
        drawAreaStrips(sketch, column, strip, type);
        drawAreaHeading(sketch, column, {strip.left(), all.top(), strip.width(), 1.1 * type}, type);
        // A division starts from its chunks.
        const Fraction width = own.sought && own.count == 0 ? own.unit * sketch.planned(column) : own.total();
        for (int row = 0; row < rows; ++row) {
            const Fraction by = sketch.amount(columns + row).total();
            const QRectF cell(
                QPointF(strip.left(), grid.top() + (grid.height() * edgeOfPlace(row, rows))),
                QPointF(strip.right(), grid.top() + (grid.height() * edgeOfPlace(row + 1, rows))));
            const bool whole = own.count == sketch.planned(column);
            if (whole)
                sketch.scene.tile(inset(cell, 0.06 * type), 0.25 * type,
                                  {blend(fillOf(own.tone), Qt::white, std::min(0.6, 0.35 * row))});
            if (width > 0)
                drawLabel(sketch.scene, {width * by, 0, colour::ink, whole ? colour::none : colour::card},
                          scaled(cell, 0.92), type);
            if (column == 0)
                sketch.caption(by, {all.left(), cell.top(), 2 * type, cell.height()}, type);
        }
    }
}

} // namespace numberyard::kit
