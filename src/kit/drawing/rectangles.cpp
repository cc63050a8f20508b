#include "kit/drawing/sketch.h"

#include <algorithm>

// Several numbers as arrays, each on a card, to see which of them make a rectangle.
namespace numberyard::kit {
namespace {

// In the size of the labels: a counter, the room over and under an array, and the gap between cards.
constexpr double arrayCell = 0.62;
constexpr double arrayLabel = 1.5;
constexpr double cardGap = 0.3;

const Amount& columnsOf(const Figure& figure, int row) {
    return *std::ranges::find(figure.amounts, row, &Amount::row);
}

int leftOverIn(const Figure& figure, int row) {
    return static_cast<int>((figure.totalOf(row) - columnsOf(figure, row).total()).numerator());
}

// Each card's place, at a size of 1. Every line of them has the same middle.
std::vector<QRectF> cardsOf(const Figure& figure, int across) {
    std::vector<QRectF> cards;
    double top = 0;
    for (int first = 0; first < figure.rows(); first += across) {
        double left = 0;
        double height = 0;
        for (int row = first; row < std::min(figure.rows(), first + across); ++row) {
            const Amount& columns = columnsOf(figure, row);
            const int count = columns.count + std::min(1, leftOverIn(figure, row));
            cards.emplace_back(left, top, std::max(4.6, arrayCell * (count + 1)), 0);
            left = cards.back().right() + cardGap;
            height = std::max(height, (2 * arrayLabel) + (arrayCell * toDouble(columns.unit)));
        }
        for (QRectF& card : std::span(cards).subspan(static_cast<std::size_t>(first))) {
            card.setHeight(height);
            card.translate((cardGap - left) / 2, 0);
        }
        top += height + cardGap;
    }
    return cards;
}

QRectF boundsOf(std::span<const QRectF> cards) {
    QRectF all;
    for (const QRectF card : cards)
        all |= card;
    return all;
}

void drawArrayColumns(Sketch& sketch, int index, QPointF corner, double side) {
    const Amount& own = sketch.amount(index);
    const auto size = static_cast<int>(own.unit.numerator());
    for (int number = 0; number < sketch.planned(index); ++number) {
        const QRectF column(corner + QPointF(number * side, 0), QSizeF(side, size * side));
        const Look look = sketch.piece(index, number, column).value_or(socket);
        if (look.dashed)
            sketch.scene.tile(inset(column, 0.08 * side), side / 2, look);
        for (int place = 0; place < size && !look.dashed; ++place)
            sketch.scene.counter(scaled({column.left(), column.top() + (place * side), side, side}, 0.86),
                                 look);
    }
}

void drawArrayCard(Sketch& sketch, int index, QRectF card, double type) {
    const Amount& own = sketch.amount(index);
    const Fraction number = sketch.plan.totalOf(own.row);
    const int left = leftOverIn(sketch.plan, own.row);
    const bool answer = left > 0 && sketch.now.amounts == sketch.plan.amounts;
    sketch.scene.box(card, 0.45 * type, answer ? Look{colour::rightFill, colour::right} : socket);
    const double side = arrayCell * type;
    const QRectF array =
        around(card.center(), side * (sketch.planned(index) + std::min(1, left)), side * toDouble(own.unit));
    drawArrayColumns(sketch, index, array.topLeft(), side);
    const QRectF head(card.left(), card.top(), card.width(), arrayLabel * type);
    drawLabel(sketch.scene, sketch.plan.stray == number ? Label::wrong(number) : Label{number}, head, type);
    if (own.count < sketch.planned(index))
        return;
    for (int place = 0; place < left; ++place)
        sketch.scene.counter(scaled({array.right() - side, array.top() + (place * side), side, side}, 0.86),
                             {colour::sun});
    const Term product = say("# * #", own.unit, own.count);
    sketch.caption(left > 0 ? say("# + #", product, left) : product,
                   scaled(head.translated(0, card.height() - head.height()), 0.9), 0.85 * type);
}

} // namespace

std::vector<QSizeF> shapesOfRectangles(const Figure& figure) {
    return {boundsOf(cardsOf(figure, figure.rows())).size(), boundsOf(cardsOf(figure, 2)).size()};
}

void drawRectangles(Sketch& sketch) {
    const std::vector<QSizeF> shapes = shapesOfRectangles(sketch.plan);
    const bool inOneLine = sizeToFit(shapes[0], sketch.box.size()) >= sizeToFit(shapes[1], sketch.box.size());
    const std::vector<QRectF> cards = cardsOf(sketch.plan, inOneLine ? sketch.plan.rows() : 2);
    const QRectF all = boundsOf(cards);
    const double type = sizeToFit(all.size(), sketch.box.size());
    for (int index = 0; index < sketch.amounts(); ++index) {
        if (sketch.amount(index).given)
            continue;
        const QRectF card = cards.at(static_cast<std::size_t>(sketch.amount(index).row));
        drawArrayCard(sketch, index,
                      {sketch.box.center() + (type * (card.topLeft() - all.center())), type * card.size()},
                      type);
    }
}

} // namespace numberyard::kit
