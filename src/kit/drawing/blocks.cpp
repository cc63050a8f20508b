#include "kit/drawing/sketch.h"

#include <algorithm>
#include <numeric>

// A place-value chart, with base-ten blocks where they can all be drawn to one scale, and counters elsewhere.
namespace numberyard::kit {
namespace {

bool hasSolids(const Figure& figure) {
    const std::vector<Fraction> places = placesIn(figure);
    return places.back() >= 1 && places.front() <= (figure.rows() == 1 ? 1000 : 10);
}

void drawRuled(Scene& scene, QRectF face, const Look& look, QSize cuts) {
    const double cube = std::max(face.width(), face.height()) / std::max(cuts.width(), cuts.height());
    const double corner = std::min(0.25 * cube, 1.5 * scene.pen());
    const double weight = std::min(1.0, std::min(face.width(), face.height()) / (7 * scene.pen()));
    scene.box(face, corner, {look.fill, colour::none});
    QPainterPath rules;
    for (int cut = 1; cut < cuts.width(); ++cut) {
        rules.moveTo(face.left() + (face.width() * cut / cuts.width()), face.top());
        rules.lineTo(rules.currentPosition().x(), face.bottom());
    }
    for (int cut = 1; cut < cuts.height(); ++cut) {
        rules.moveTo(face.left(), face.top() + (face.height() * cut / cuts.height()));
        rules.lineTo(face.right(), rules.currentPosition().y());
    }
    if (!look.dashed && !rules.isEmpty())
        scene.shape(rules,
                    {colour::none, shadeOf(shadeOf(look.fill)), std::min(0.6, cube / (8 * scene.pen()))});
    scene.box(face, corner, {colour::none, look.edge, weight, look.dashed});
}

void drawCube(Scene& scene, QRectF all, const Look& look) {
    const QPointF depth(all.width() / 6, -all.width() / 6);
    const QRectF face(all.left(), all.top() - depth.y(), all.width() - depth.x(), all.height() + depth.y());
    const double weight = std::min(1.0, all.width() / (14 * scene.pen()));
    for (const bool top : {true, false}) {
        const QPointF from = top ? face.topLeft() : face.bottomRight();
        QPainterPath side;
        side.addPolygon(QPolygonF({from, from + depth, face.topRight() + depth, face.topRight(), from}));
        scene.shape(side, {top ? blend(look.fill, Qt::white, 0.45) : shadeOf(look.fill), look.edge, weight,
                           look.dashed});
    }
    drawRuled(scene, face, look, {10, 10});
}

class ChartDrawer {
public:
    explicit ChartDrawer(Sketch& sketch)
        : m_sketch(sketch), m_plan(sketch.plan), m_places(placesIn(m_plan)), m_rows(m_plan.rows()),
          m_solid(hasSolids(m_plan)) {
        const QSizeF shape = shapesOfBlocks(m_plan).front();
        const QRectF box = sketch.box;
        m_chart =
            around(box.center(), std::min(box.width(), 1.8 * box.height() * shape.width() / shape.height()),
                   std::min(box.height(), 0.62 * box.width()));
        m_gap = std::min(0.022 * m_chart.height(), 0.009 * m_chart.width());
        m_type =
            std::min(0.15 * m_chart.height(), 0.42 * m_chart.width() / static_cast<double>(m_places.size()));
        m_head = 1.05 * m_type;
        for (const Fraction unit : m_places)
            m_headingRoom.push_back(roomForHeading(unit));
        for (const bool beside : {false, true}) {
            for (int down = 1; down <= 7 && (!beside || m_rows > 1); ++down) {
                if (const Packing tried = pack(down, beside); tried.merit() > m_packing.merit())
                    m_packing = tried;
            }
        }
    }

    void draw() {
        double heading = 0.8 * m_type;
        m_named = !m_solid;
        for (std::size_t place = 0; place < m_places.size(); ++place) {
            const QSizeF ems = measure(Term(m_places[place]));
            heading = std::min(heading, 0.82 * m_packing.widths.at(place) / ems.width());
            m_named =
                m_named && (mostIn(m_places[place]) == 0 || sizeToFit(ems, nameRoom()) >= m_sketch.legible());
        }
        double left = m_chart.left();
        for (std::size_t place = 0; place < m_places.size(); ++place) {
            const QRectF column(left, m_chart.top(), m_packing.widths[place], m_chart.height());
            left = column.right() + m_gap;
            m_sketch.scene.box(column, 0.35 * m_type, {colour::tray});
            m_sketch.caption(m_places[place], {column.topLeft(), QSizeF(column.width(), m_head)}, heading);
            for (int row = 0; row < m_rows; ++row)
                drawCell(m_places[place], row,
                         {column.left() + m_gap, column.top() + m_head + (row * rowPitch()),
                          column.width() - (2 * m_gap), rowPitch() - m_gap});
            if (m_places[place] == Fraction(1, 10) && place > 0)
                drawDecimalMark(m_sketch.scene, {column.left() - (m_gap / 2), column.top() + (0.6 * m_head)},
                                m_type);
        }
    }

private:
    struct Packing {
        // A counter's cell, or a rod's length.
        double scale = 0;
        int down = 1;
        // The digit is beside the pieces, and not under them.
        bool beside = false;
        std::vector<double> widths = {};

        // Two rows of five can be counted at a glance, and a digit between two rows might belong to either.
        [[nodiscard]] double merit() const { return scale * (down == 2 ? 1.15 : 1) * (beside ? 1.25 : 1); }
    };

    [[nodiscard]] double rowPitch() const { return (m_chart.height() - m_head) / m_rows; }
    [[nodiscard]] double digitRoom() const { return m_plan.quiet ? 0 : 1.15 * m_type; }
    [[nodiscard]] QSizeF nameRoom() const { return m_packing.scale * QSizeF(0.66, 0.42); }
    [[nodiscard]] bool isIn(int index, Fraction unit, int row) const {
        return m_sketch.amount(index).row == row && m_sketch.amount(index).unit == unit;
    }

    [[nodiscard]] int roomOf(int index) const {
        const int planned = m_sketch.planned(index);
        return m_sketch.isFree() ? m_sketch.room(index, (planned < 10 ? 10 : mostBlocks) - planned)
                                 : m_sketch.roomUnlessOutlined(index, std::max(1, 9 - planned));
    }

    [[nodiscard]] int roomIn(Fraction unit, int row) const {
        int room = 0;
        for (int index = 0; index < m_sketch.amounts(); ++index)
            room += isIn(index, unit, row) ? roomOf(index) : 0;
        return room;
    }

    [[nodiscard]] int mostIn(Fraction unit) const {
        return std::max(roomIn(unit, 0), roomIn(unit, m_rows - 1));
    }

    // A rod and a one are stouter than life, or they would be specks.
    [[nodiscard]] QSizeF pieceOf(Fraction unit) const {
        const double stout = m_places.front() > 10 ? 0.25 : 0.02 + (0.1 * m_rows);
        if (!m_solid)
            return {0.8, 0.8};
        if (unit <= 10)
            return {stout, unit == 10 ? 1 : stout};
        return unit == 100 ? QSizeF(1, 1) : QSizeF(1.2, 1.2);
    }

    [[nodiscard]] QSizeF pitchOf(Fraction unit) const {
        const QSizeF piece = pieceOf(unit);
        if (!m_solid)
            return {1, 1};
        const double gap = (m_sketch.isFree() ? 1.1 : 0.75) * piece.width();
        return piece + (unit > 10 ? QSizeF(0.12, 0.12) : QSizeF(gap, unit == 1 ? gap : 0.12));
    }

    [[nodiscard]] int acrossFor(Fraction unit, int down) const {
        const int most = std::max(1, mostIn(unit));
        const int across = (most + down - 1) / down;
        if (m_solid && unit == 1)
            return std::min(most, down > 2 && most <= 12 ? 3 : 5);
        return m_solid && unit > 10 ? across : std::max(across, std::min(most, m_solid || down == 2 ? 5 : 1));
    }

    // What a column needs beyond an equal share, for "1,000,000" to be read.
    [[nodiscard]] double roomForHeading(Fraction unit) const {
        const double share = m_chart.width() / static_cast<double>(m_places.size());
        return std::clamp((1.25 * m_sketch.legible() * measure(Term(unit)).width()) - share, 0.0,
                          0.6 * share);
    }

    // Each column is as wide as its pieces need, and has a like share of what is left.
    [[nodiscard]] Packing pack(int down, bool beside) const {
        const auto columns = static_cast<double>(m_places.size());
        const double fixed = (3 * m_gap) + (beside ? digitRoom() : 0);
        double width = m_chart.width() - (m_gap * (columns - 1));
        width -= std::accumulate(m_headingRoom.begin(), m_headingRoom.end(), 0.0);
        QSizeF cells(0, 0);
        Packing packing{0, down, beside};
        for (const Fraction unit : m_places) {
            const int across = acrossFor(unit, down);
            const int lines = (mostIn(unit) + across - 1) / across;
            packing.widths.push_back(
                std::max(across * pitchOf(unit).width(), m_places.front() > 10 ? 1.2 : 0.6));
            cells.setHeight(std::max(cells.height(), lines * pitchOf(unit).height()));
        }
        if (!m_solid)
            packing.widths.assign(m_places.size(), std::ranges::max(packing.widths));
        cells.setWidth(std::accumulate(packing.widths.begin(), packing.widths.end(), 0.0));
        const double height = rowPitch() - (2 * m_gap) - (beside ? 0 : digitRoom());
        packing.scale = std::max(0.01, sizeToFit(cells, {width - (fixed * columns), height},
                                                 (m_solid ? 0.9 : 0.3) * m_chart.height()));
        for (std::size_t place = 0; double& own : packing.widths)
            own = (own * packing.scale) + ((width - (cells.width() * packing.scale)) / columns) +
                  m_headingRoom[place++];
        return packing;
    }

    void drawDigit(Fraction unit, int row, QRectF cell) {
        int count = 0;
        bool begun = false;
        for (int index = 0; index < m_sketch.amounts(); ++index) {
            const Amount& own = m_sketch.amount(index);
            count += isIn(index, unit, row) ? m_sketch.standing(index) : 0;
            begun = begun || (own.row == row && own.unit >= unit);
        }
        const auto isAfter = [&](const Amount& each) { return each.row == row && each.unit <= unit; };
        // No zero stands before a number, or after its last decimal unless the figure fills its places.
        if (m_plan.quiet || !begun ||
            (unit < 1 && m_plan.places == 0 && std::ranges::none_of(m_plan.amounts, isAfter)))
            return;
        const double side = std::min(digitRoom(), cell.height());
        const QRectF place = m_packing.beside
                                 ? around({cell.right() - (side / 2), cell.center().y()}, 0.9 * side, side)
                                 : QRectF(cell.left(), cell.bottom() - side, cell.width(), side);
        // Under a lone column of tens, "13" would be taken for the answer.
        m_sketch.caption(m_places.size() == 1 && unit != 1 ? say("# * #", count, unit) : Term(count), place,
                         m_type);
    }

    void drawCell(Fraction unit, int row, QRectF cell) {
        m_sketch.scene.box(cell, 0.25 * m_type, {colour::card, colour::none});
        drawDigit(unit, row, cell);
        const QRectF tray = inset(m_packing.beside ? cell.adjusted(0, 0, -digitRoom(), 0)
                                                   : cell.adjusted(0, 0, 0, -digitRoom()),
                                  m_gap / 2);
        const int across = acrossFor(unit, m_packing.down);
        const int lines = std::max(1, (roomIn(unit, row) + across - 1) / across);
        // Small pieces stand further apart where there is room, for a finger's sake.
        const double wanted = m_sketch.isHandled() ? 1.3 * m_sketch.finger() : 0;
        const QSizeF pitch =
            (pitchOf(unit) * m_packing.scale)
                .expandedTo(QSizeF(wanted, wanted).boundedTo({tray.width() / across, tray.height() / lines}));
        const QPointF origin =
            tray.center() - QPointF(across * pitch.width() / 2, lines * pitch.height() / 2);
        for (int index = 0, slot = 0; index < m_sketch.amounts(); ++index) {
            for (int number = 0; isIn(index, unit, row) && number < roomOf(index); ++number, ++slot) {
                const int line = slot / across;
                drawPiece(index, number,
                          {origin + QPointF(slot % across * pitch.width(), line * pitch.height()), pitch});
            }
        }
    }

    void drawPiece(int index, int number, QRectF place) {
        Scene& scene = m_sketch.scene;
        const Fraction unit = m_sketch.amount(index).unit;
        const QSizeF size = pieceOf(unit) * m_packing.scale;
        const QRectF face = around(place.center(), size.width(), size.height());
        const std::optional<Look> look = m_sketch.piece(index, number, place);
        if (!look)
            scene.box(face, (m_solid ? 0.15 : 0.5) * face.width(), socket);
        else if (!m_solid)
            scene.counter(face, *look);
        else if (unit == 1000)
            drawCube(scene, face, *look);
        else if (unit == 1)
            scene.tile(face, 0.18 * face.width(), *look);
        else
            drawRuled(scene, face, *look, {unit == 10 ? 1 : 10, 10});
        const double mark = m_solid && unit <= 10 ? 0.85 : 0.46;
        if (!m_sketch.crossOut(index, number, face.center(), mark * face.width()) && m_named && look &&
            !look->dashed)
            m_sketch.caption(unit, around(face.center(), nameRoom().width(), nameRoom().height()));
    }

    Sketch& m_sketch;
    const Figure& m_plan;
    std::vector<Fraction> m_places;
    int m_rows;
    bool m_solid;
    // Every counter has its value on it, if all of those can be read.
    bool m_named = false;
    QRectF m_chart;
    double m_gap = 0;
    double m_type = 0;
    double m_head = 0;
    std::vector<double> m_headingRoom;
    Packing m_packing;
};

} // namespace

std::vector<QSizeF> shapesOfBlocks(const Figure& figure) {
    const auto places = static_cast<double>(placesIn(figure).size());
    return {{std::clamp(5 * places, 10.0, 24.0), figure.rows() > 1 ? 7.5 : 7}};
}

void drawBlocks(Sketch& sketch) {
    ChartDrawer(sketch).draw();
}

} // namespace numberyard::kit
