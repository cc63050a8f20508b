#include "games/photon/paper/worksheet.h"

#include "games/photon/rules/generator.h"
#include "games/photon/rules/light.h"
#include "games/photon/words/photon_words.h"
#include "school/print/page.h"
#include "school/print/paper_words.h"

#include <cmath>
#include <numbers>

using namespace Qt::StringLiterals;

namespace numberyard::photon {
namespace {

using namespace paper;

constexpr int puzzlesOnASheet = 4;

// These draw round the origin, in cells.
void drawMirror(QPainter& painter, Tilt tilt) {
    const double rise = tilt == Tilt::Slash ? -0.36 : 0.36;
    painter.setPen(roundPen(colour::ink, 0.15));
    painter.drawLine(QPointF(-0.36, -rise), QPointF(0.36, rise));
}

QPolygonF star() {
    QPolygonF points;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        points << (QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? 0.43 : 0.21)) +
                      QPointF(0, 0.03);
    }
    return points;
}

// The generator lays no other kinds.
void drawPiece(QPainter& painter, const Piece& piece) {
    painter.setPen(roundPen(colour::ink, 0.05));
    if (piece.kind == Kind::Block) {
        painter.setBrush(colour::rule);
        painter.drawRoundedRect(QRectF(-0.44, -0.44, 0.88, 0.88), 0.1, 0.1);
    } else if (piece.kind == Kind::Target) {
        painter.setBrush(colour::sun);
        painter.drawPolygon(star());
    } else if (piece.kind == Kind::Source) {
        painter.rotate(90 * static_cast<int>(piece.heading));
        painter.setBrush(colour::ink);
        painter.drawEllipse(QPointF(), 0.42, 0.42);
        painter.setPen(roundPen(colour::white, 0.11));
        painter.drawLine(QPointF(-0.24, 0), QPointF(0.24, 0));
        painter.drawPolyline(QPolygonF({{0.04, -0.2}, {0.25, 0}, {0.04, 0.2}}));
    } else if (piece.kind == Kind::Mirror) {
        drawMirror(painter, piece.tilt);
    }
}

void drawAt(QPainter& painter, QPointF centre, double side, const Piece& piece) {
    painter.save();
    painter.translate(centre);
    painter.scale(side, side);
    drawPiece(painter, piece);
    painter.restore();
}

void drawBoard(QPainter& painter, QRectF board, const Puzzle& puzzle, bool solved) {
    const Level level = std::get<Level>(Level::fromRows(puzzle.rows));
    const double side = board.width() / level.size();
    const auto centreOf = [&](int cell) {
        return cellOf(board, {level.size(), level.size()}, cell, {0, 0}).center();
    };
    painter.setPen(roundPen(colour::rule, 0.6));
    for (int line = 1; line < level.size(); ++line) {
        painter.drawLine(QLineF(board.topLeft(), board.bottomLeft()).translated(line * side, 0));
        painter.drawLine(QLineF(board.topLeft(), board.topRight()).translated(0, line * side));
    }
    if (solved) {
        constexpr std::array steps{QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)};
        painter.setPen(QPen(colour::answer, side / 13, Qt::SolidLine, Qt::FlatCap));
        for (const Beam& beam : trace(level, puzzle.solution).beams) {
            const QPointF step = steps.at(static_cast<std::size_t>(beam.heading));
            painter.drawLine(centreOf(beam.from), centreOf(beam.from) + (step * beam.length * side / 2));
        }
        for (const Mirror& mirror : puzzle.solution)
            drawAt(painter, centreOf(mirror.cell), side, {.kind = Kind::Mirror, .tilt = mirror.tilt});
    }
    for (int cell = 0; cell < level.cellCount(); ++cell) {
        if (!level.isEmpty(cell))
            drawAt(painter, centreOf(cell), side, level.at(cell));
    }
    painter.setPen(roundPen(colour::ink, 1.6));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(board);
}

void drawPuzzle(Page& page, QRectF cell, const Puzzle& puzzle, bool solved) {
    const double side = std::min(cell.width() - 28, cell.height() - 46);
    QRectF room = centredIn(cell, {side, side + 28}).translated(0, -3);
    QRectF caption = takeTop(room, 24, 4);
    page.text(takeEnd(caption, 80, 4), QString::fromStdString(puzzle.code),
              {.size = 8.5, .colour = colour::soft, .align = Align::End, .sum = true});
    page.text(caption, Paper::tr("Mirrors to draw: %1").arg(puzzle.par()), {.size = 12, .bold = true});
    page.figure(room, [&](QPainter& painter, QRectF board) { drawBoard(painter, board, puzzle, solved); });
}

void drawLegend(Page& page, QRectF strip) {
    const auto add = [&](const QList<Piece>& pieces, const QString& name) {
        for (const Piece& piece : pieces)
            page.figure(takeStart(strip, 18, 3),
                        [&](QPainter& painter, QRectF box) { drawAt(painter, box.center(), 18, piece); });
        takeStart(strip, 2);
        page.text(takeStart(strip, page.widthOf(name, {}), 26), name, {});
    };
    add({{.kind = Kind::Source}}, Paper::tr("Laser"));
    add({{.kind = Kind::Target}}, Paper::tr("Crystal"));
    add({{.kind = Kind::Block}}, Paper::tr("Block"));
    add({{.kind = Kind::Mirror}, {.kind = Kind::Mirror, .tilt = Tilt::Backslash}}, Paper::tr("Mirrors"));
}

struct Grade {
    Choice choice;
    Range difficulties;
};

QList<Grade> grades() {
    return {{{u"starter"_s, Paper::tr("One mirror")}, {1, 2}},
            {{u"easy"_s, Paper::tr("Easy")}, {3, 5}},
            {{u"medium"_s, Paper::tr("Medium")}, {6, 10}},
            {{u"hard"_s, Paper::tr("Hard")}, {11, 15}}};
}

Sheet compose(const Request& request, const Learner& /*unused*/, Random& random) {
    const QList<Grade> all = grades();
    const auto found =
        std::ranges::find(all, request.level, [](const Grade& grade) { return grade.choice.value; });
    const Range range = (found == all.end() ? all.first() : *found).difficulties;
    std::vector<Puzzle> puzzles;
    while (puzzles.size() < puzzlesOnASheet) {
        const int difficulty = random.between(range.least, range.most);
        const Puzzle puzzle = generate(Recipe::of(random.next(), difficulty));
        if (std::ranges::count(puzzles, puzzle.rows, &Puzzle::rows) == 0)
            puzzles.push_back(puzzle);
    }
    std::ranges::stable_sort(puzzles, {}, &Puzzle::par);

    Sheet sheet{
        .instruction = Paper::tr("Draw mirrors in empty squares so that light reaches every crystal, then "
                                 "draw the beams. Light passes through crystals, but not through blocks."),
        .keyNote = Paper::tr("One way to solve each. To check another way, type the puzzle's code into %1.")
                       .arg(gameName()),
        .topics = {TopicId::PlanningReflections},
        .legend = drawLegend};
    for (const Puzzle& puzzle : puzzles)
        sheet.exercises.push_back(
            {[=](Page& page, QRectF cell, bool solved) { drawPuzzle(page, cell, puzzle, solved); }});
    return sheet;
}

QList<Choice> levels() {
    QList<Choice> choices;
    for (const Grade& grade : grades())
        choices << grade.choice;
    return choices;
}

} // namespace

Worksheet worksheet() {
    return {.id = u"mirrors"_s,
            .name = [] { return Paper::tr("Mirror puzzles"); },
            .picture = u"photon/cards/home"_s,
            .levels = levels,
            .compose = compose,
            .levelFor =
                [](TopicId topic) { return topic == TopicId::PlanningReflections ? u"easy"_s : QString(); }};
}

} // namespace numberyard::photon
