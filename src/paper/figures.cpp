#include "paper/figures.h"

#include "paper/page.h"
#include "paper/paper_words.h"

namespace numberyard::paper {
namespace {

void drawCounter(Page& page, QRectF cell, bool solid) {
    const QRectF disc = centredIn(cell, cell.size() * 0.68);
    page.panel(disc, disc.width() / 2, solid ? colour::teal : colour::sun, colour::ink, cell.width() / 22);
}

// Of square cells, as large as fit.
QRectF gridIn(QRectF box, QSize grid, double largest) {
    const double side = std::min({largest, box.width() / grid.width(), box.height() / grid.height()});
    return centredIn(box, QSizeF(grid) * side);
}

void drawFrames(Page& page, QRectF box, const Fact& fact) {
    const QSize grid(fact.result > 10 ? 10 : 5, fact.result > 5 ? std::max(2, (fact.result + 9) / 10) : 1);
    const QRectF frame = gridIn(box, grid, 21);
    for (int index = 0; index < grid.width() * grid.height(); ++index) {
        const QRectF cell = cellOf(frame, grid, index, {0, 0});
        page.panel(cell, 0, colour::white, colour::soft, 0.6);
        if (index < fact.result)
            drawCounter(page, cell, index < fact.first);
    }
}

void drawBar(Page& page, QRectF box, const Fact& fact) {
    QRectF bar = centredIn(box, {box.width(), 40});
    const auto part = [&](QRectF place, int value, QColor fill) {
        page.panel(place, 3, fill, colour::ink);
        page.text(place, QString::number(value), {.bold = true, .align = Align::Centre});
    };
    part(takeTop(bar, 19, 2), fact.result, colour::white);
    const double share = std::clamp(1.0 * fact.first / fact.result, 0.14, 0.86);
    part(takeStart(bar, (bar.width() - 2) * share, 2), fact.first, colour::mint);
    part(bar, fact.second, colour::sun);
}

void drawArray(Page& page, QRectF box, const Fact& fact) {
    const int other = fact.operation == Operation::Divide ? fact.result : fact.first;
    const QSize grid(std::max(other, fact.second), std::min(other, fact.second));
    const QRectF array = gridIn(box, grid, 16);
    // In fives, so that they can be counted at a glance.
    for (int index = 0; index < grid.width() * grid.height(); ++index)
        drawCounter(page, cellOf(array, grid, index, {0, 0}), index % grid.width() / 5 % 2 == 0);
}

} // namespace

void drawFact(Page& page, QRectF box, const Fact& fact) {
    page.figure(box, [&](QPainter& /*unused*/, QRectF place) {
        if (fact.operation != Operation::Add)
            drawArray(page, place, fact);
        else if (fact.result <= 30)
            drawFrames(page, place, fact);
        else
            drawBar(page, place, fact);
    });
}

void drawTrend(Page& page, QRectF box, std::span<const Stretch> trend) {
    const QRectF labels = takeBottom(box, 12, 2);
    takeTop(box, 13);
    const int count = static_cast<int>(trend.size());
    for (int index = 0; index < count; ++index) {
        const double share = 1.0 * trend[index].right / trend[index].answers;
        QRectF column = cellOf(box, {count, 1}, index, {6, 0});
        column = centredIn(column, {std::min(column.width(), 44.0), column.height()});
        const QRectF bar = takeBottom(column, std::max(1.0, share * column.height()));
        const bool last = index == count - 1;
        page.panel(bar, 2, last ? colour::teal : colour::mint, colour::teal);
        page.text(takeBottom(column, 13), Paper::tr("%1%").arg(qRound(100 * share)),
                  {.size = 8.5, .bold = last, .align = Align::Centre});
        if (count > 1 && (last || index == 0))
            page.text({bar.left() - 12, labels.top(), bar.width() + 24, labels.height()},
                      last ? Paper::tr("Lately") : Paper::tr("At first"),
                      {.size = 8.5, .colour = colour::soft, .align = Align::Centre});
    }
    page.line(box.bottomLeft(), box.bottomRight(), colour::ink, 1);
}

} // namespace numberyard::paper
