#include "school/print/figures.h"

#include "kit/drawing/figures.h"
#include "school/print/page.h"
#include "school/print/paper_words.h"

namespace numberyard::paper {

void drawFact(Page& page, QRectF box, const Question& fact) {
    page.figure(box, [&fact](QPainter& painter, QRectF place) {
        kit::Scene scene(0.9);
        kit::drawFigure(scene, fact.parts().model, place);
        scene.paint(painter);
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
