#include "school/print/figures.h"

#include "school/print/page.h"
#include "school/print/paper_words.h"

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

void drawFrames(Page& page, QRectF box, int first, int whole) {
    const QSize grid(whole > 10 ? 10 : 5, whole > 5 ? std::max(2, (whole + 9) / 10) : 1);
    const QRectF frame = gridIn(box, grid, 21);
    for (int index = 0; index < grid.width() * grid.height(); ++index) {
        const QRectF cell = cellOf(frame, grid, index, {0, 0});
        page.panel(cell, 0, colour::white, colour::soft, 0.6);
        if (index < whole)
            drawCounter(page, cell, index < first);
    }
}

void drawBar(Page& page, QRectF box, int first, int whole) {
    QRectF bar = centredIn(box, {box.width(), 40});
    const auto part = [&](QRectF place, int value, QColor fill) {
        page.panel(place, 3, fill, colour::ink);
        page.text(place, QString::number(value), {.bold = true, .align = Align::Centre});
    };
    part(takeTop(bar, 19, 2), whole, colour::white);
    const double share = std::clamp(1.0 * first / whole, 0.14, 0.86);
    part(takeStart(bar, (bar.width() - 2) * share, 2), first, colour::mint);
    part(bar, whole - first, colour::sun);
}

void drawArray(Page& page, QRectF box, int one, int other) {
    const QSize grid(std::max(one, other), std::min(one, other));
    const QRectF array = gridIn(box, grid, 16);
    // In fives, so that they can be counted at a glance.
    for (int index = 0; index < grid.width() * grid.height(); ++index)
        drawCounter(page, cellOf(array, grid, index, {0, 0}), index % grid.width() / 5 % 2 == 0);
}

} // namespace

void drawFact(Page& page, QRectF box, const Question& fact) {
    page.figure(box, [&](QPainter& /*unused*/, QRectF place) {
        using enum Question::Picture::Kind;
        const auto& [kind, first, second] = fact.picture();
        switch (kind) {
        case None: break;
        case Frames: drawFrames(page, place, first, second); break;
        case Line: drawBar(page, place, first, second); break;
        case Double: drawFrames(page, place, first, 2 * first); break;
        case Half: drawArray(page, place, first, 2); break;
        case Hops:
        case Array: drawArray(page, place, first, second); break;
        }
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
