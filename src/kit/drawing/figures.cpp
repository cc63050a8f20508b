#include "kit/drawing/figures.h"

#include "kit/drawing/sketch.h"

#include <algorithm>

namespace numberyard::kit {
namespace {

void joinSmallPlaces(Sketch& sketch) {
    for (int index = 0; index < sketch.amounts(); ++index) {
        std::vector<QRectF>& own = sketch.places[static_cast<std::size_t>(index)];
        const auto wanted = static_cast<std::size_t>(sketch.planned(index));
        if (own.empty() || wanted > own.size() ||
            std::min(own.front().width(), own.front().height()) >= sketch.finger())
            continue;
        QRectF all;
        for (const QRectF place : std::span(own).first(wanted))
            all |= place;
        own.assign(wanted, around(all.center(), std::max(all.width(), sketch.finger()),
                                  std::max(all.height(), sketch.finger())));
    }
}

} // namespace

Slots drawFigure(Scene& scene, const Figure& figure, QRectF box, const Handling* handling,
                 std::string_view given) {
    constexpr std::array drawers{drawDots,       drawFrames,     drawPartWhole, drawLine, drawArray,
                                 drawArea,       drawBlocks,     drawStrips,    drawBars, drawColumns,
                                 drawRegrouping, drawRectangles, drawRuler};
    Sketch sketch(scene, figure, box, handling, given);
    if (!figure || box.isEmpty())
        return sketch.places;
    drawers.at(static_cast<std::size_t>(figure.kind) - 1)(sketch);
    if (sketch.isHandled() && !sketch.isFree())
        joinSmallPlaces(sketch);
    return sketch.places;
}

std::vector<QSizeF> shapesOf(const Figure& figure) {
    using enum Figure::Kind;
    const double rows = figure.rows();
    const double tag = figure.stray ? 1.5 : 0;
    switch (figure.kind) {
    case None: break;
    case Dots: return shapesOfDots(figure);
    case Frames: return shapesOfFrames(figure);
    case PartWhole: return {figure.quiet ? QSizeF(13, 4.7) : QSizeF(18, 6.6)};
    case Line: return {figure.quiet ? QSizeF(16, 3.2) : QSizeF(20, figure.denominator > 0 ? 6.4 : 5.2)};
    case Array: return shapesOfArray(figure);
    case Area: return shapesOfArea(figure);
    case Blocks: return shapesOfBlocks(figure);
    case Strips: return {{figure.quiet ? 14.0 : 20.0, (2.3 * rows) + (1.25 * tag)}};
    case Bars: return {{20, (rows > 1 ? 4 : 4.8) + tag}};
    case Columns: return shapesOfColumns(figure);
    case Regrouping: return shapesOfRegrouping(figure);
    case Rectangles: return shapesOfRectangles(figure);
    case Ruler: return shapesOfRuler(figure);
    }
    return {{0, 0}};
}

bool isRigid(const Figure& figure) {
    using enum Figure::Kind;
    return figure.kind != Line && figure.kind != Strips && figure.kind != Bars && figure.kind != Blocks &&
           figure.kind != Area && figure.kind != Ruler;
}

QColor fillOf(Amount::Tone tone) {
    constexpr std::array fills{colour::first, colour::second, colour::third, colour::gone};
    return fills.at(static_cast<std::size_t>(tone));
}

} // namespace numberyard::kit
