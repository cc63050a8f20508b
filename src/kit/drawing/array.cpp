#include "kit/drawing/sketch.h"

#include <algorithm>
#include <cmath>

namespace numberyard::kit {
namespace {

// From one group to the next, in counters.
constexpr double groupPitch = 1.22;

int groupSizeOf(const Figure& figure) {
    return static_cast<int>(figure.amounts.front().unit.numerator());
}

// What is left over takes the room of one.
int groupsIn(const Figure& figure) {
    int groups = 0;
    for (const Amount& amount : figure.amounts)
        groups += amount.row == 0 ? amount.count : std::min(1, amount.count);
    return groups;
}

// How many groups the child's answer makes, if it is a whole number of them and nearly right. Otherwise 0.
int strayGroups(const Figure& figure) {
    const double groups = figure.stray ? toDouble(*figure.stray) / groupSizeOf(figure) : 0;
    return groups == std::floor(groups) && groups > 0 && groups <= groupsIn(figure) + 2
               ? static_cast<int>(groups)
               : 0;
}

// What the labels take, in their own size.
QMarginsF marginsOf(const Figure& figure, bool inColumns) {
    if (figure.quiet)
        return {};
    return inColumns ? QMarginsF(1.9, 1.5, 0.8, 1.4)
                     : QMarginsF(1.9, 1.5, strayGroups(figure) > 0 ? 6.4 : 2.9, 0.3);
}

// The groups are columns, or else rows if that makes them larger.
class ArrayDrawer {
public:
    explicit ArrayDrawer(Sketch& sketch)
        : m_sketch(sketch), m_plan(sketch.plan), m_size(groupSizeOf(m_plan)) {
        for (int index = 0; index < sketch.amounts(); ++index)
            m_groups += sketch.amount(index).row == 0 ? roomOf(index) : std::min(1, sketch.planned(index));
        m_groups = sketch.isFree() ? static_cast<int>(m_plan.to.numerator())
                                   : std::max(m_groups, strayGroups(m_plan));
        const QRectF box = sketch.box;
        m_type = std::min(box.height() / (2.9 + std::clamp(1.2 * std::min(m_size, m_groups), 3.6, 6.4)),
                          0.075 * box.width());
        const auto roomFor = [&](bool inColumns) {
            const QRectF room = box.marginsRemoved(marginsOf(m_plan, inColumns) * m_type);
            return inColumns ? room.size() : room.size().transposed();
        };
        const QSizeF cells(groupPitch * m_groups, m_size);
        const double most = box.height() / (m_plan.quiet ? 2.2 : 3.2);
        m_inColumns = sketch.isFree() ||
                      1.2 * sizeToFit(cells, roomFor(true)) >= sizeToFit(cells, roomFor(false), most);
        m_side = sizeToFit(cells, roomFor(m_inColumns), most);
        // Groups of many small counters stand further apart, for a finger's sake.
        const double wanted = sketch.isHandled() ? 1.9 * sketch.finger() : 0;
        m_pitch = std::max(groupPitch * m_side, std::min(wanted, roomFor(m_inColumns).width() / m_groups));
        const QPointF extent = turned(m_pitch * m_groups, m_side * m_size);
        m_origin = box.marginsRemoved(marginsOf(m_plan, m_inColumns) * m_type).center() - (extent / 2);
    }

    void draw() {
        for (int group = 0; group < m_groups - (m_plan.totalOf(1) > 0 ? 1 : 0) && m_sketch.isHandled();
             ++group)
            m_sketch.scene.box(capsule(group), m_side / 2, socket);
        drawStray();
        for (int index = 0, first = 0; index < m_sketch.amounts(); first += m_sketch.planned(index++))
            drawAmount(index, first);
        if (m_plan.quiet)
            return;
        const QPointF corner = at(0, 0) - turned(0.1 * m_type, 0);
        drawBrace(m_sketch.scene, corner, corner + turned(0, m_side * m_size), turned(-0.36 * m_type, 0));
        m_sketch.caption(
            m_sketch.hides(0) ? Term("?") : Term(m_size),
            around(corner + turned(m_inColumns ? -1.1 * m_type : -0.92 * m_type, m_side * m_size / 2),
                   1.3 * m_type, m_type),
            m_type);
        const QRectF box = m_sketch.box;
        drawLabelRow(m_sketch.scene, m_counts,
                     {box.left(), m_origin.y() - (1.5 * m_type), box.width(), m_type}, m_type);
        drawLabelRow(m_sketch.scene, m_totals,
                     {box.left(), at(0, m_size).y() + (0.2 * m_type), box.width(), 1.2 * m_type}, m_type);
    }

private:
    [[nodiscard]] int roomOf(int index) const {
        return m_sketch.roomUnlessOutlined(index, m_plan.totalOf(1) > 0 ? 0 : 2);
    }
    [[nodiscard]] QPointF turned(double along, double within) const {
        return m_inColumns ? QPointF(along, within) : QPointF(within, along);
    }
    [[nodiscard]] QPointF at(double group, double place) const {
        return m_origin + turned(m_pitch * group, m_side * place);
    }
    [[nodiscard]] QRectF cell(int group, int place) const {
        return around(at(group + 0.5, place + 0.5), m_side, m_side);
    }
    [[nodiscard]] QRectF capsule(int group) const {
        const QPointF spare = turned(std::max(0.0, (0.7 * m_pitch) - m_side) / 2, 0);
        return (cell(group, 0) | cell(group, m_size - 1))
            .adjusted(-spare.x(), -spare.y(), spare.x(), spare.y());
    }

    void drawGroup(int index, int number, int group) {
        const std::optional<Look> look = m_sketch.piece(index, number, {at(group, 0), at(group + 1, m_size)});
        if (!look)
            return;
        const Amount::Tone tone = m_sketch.amount(index).tone;
        if (look->dashed)
            m_sketch.scene.tile(capsule(group), m_side / 2, *look);
        else
            m_sketch.scene.box(
                capsule(group), m_side / 2,
                {paleOf(tone), deepOf(tone), std::min(1.0, m_side / (16 * m_sketch.scene.pen()))});
        for (int place = 0; place < m_size; ++place) {
            if (look->dashed)
                m_sketch.scene.disc(scaled(cell(group, place), 0.5),
                                    {blend(fillOf(tone), Qt::white, 0.45), colour::none});
            else
                m_sketch.scene.counter(scaled(cell(group, place), 0.72), *look);
        }
    }

    void drawAmount(int index, int first) {
        const Amount& own = m_sketch.amount(index);
        const int room = m_sketch.isFree() ? m_groups - first : roomOf(index);
        for (int number = 0; number < room; ++number) {
            if (own.row == 0)
                drawGroup(index, number, first + number);
            else
                m_sketch.counter(index, number, cell(first, number));
        }
        if (own.count == 0 || m_plan.quiet)
            return;
        const double groups = own.row == 0 ? own.count : 1;
        const QPointF middle = at(first + (groups / 2), 0);
        const Label total{own.total(), middle.x(), colour::ink, fillOf(own.tone)};
        const QPointF edge = turned(0.08 * m_pitch, 0);
        const QPointF clear = turned(0, -0.1 * m_type);
        if (own.row == 0)
            drawBrace(m_sketch.scene, at(first, 0) + edge + clear, at(first + groups, 0) - edge + clear,
                      turned(0, -0.36 * m_type));
        if (m_inColumns) {
            m_totals.push_back(total);
            if (own.row == 0)
                m_counts.push_back({own.count, middle.x()});
            return;
        }
        // Each band's labels are lower than the last one's, even where its rows are thin.
        m_lowest = std::max(m_lowest + (1.2 * m_type), middle.y());
        const double level = std::min(m_lowest, m_sketch.box.bottom() - (0.6 * m_type));
        if (own.row == 0)
            m_sketch.caption(own.count, around({middle.x() - (1.2 * m_type), level}, 1.3 * m_type, m_type),
                             m_type);
        drawLabel(m_sketch.scene, total,
                  around({at(0, m_size).x() + (1.5 * m_type), level}, 2.7 * m_type, 1.2 * m_type), m_type);
    }

    void drawStray() {
        const int groups = strayGroups(m_plan);
        const std::optional<Label> stray = m_sketch.stray(at(groups, 0).x());
        if (groups == 0 || !stray)
            return;
        for (int group = groupsIn(m_plan); group < groups; ++group)
            m_sketch.scene.tile(capsule(group), m_side / 2, excess);
        const QPointF end = at(groups, m_size);
        if (m_inColumns) {
            m_sketch.scene.line(at(groups, 0), end + QPointF(0, 0.2 * m_type), {.edge = colour::wrong});
            m_totals.push_back(*stray);
            return;
        }
        const QPointF centre(end.x() + (4.6 * m_type),
                             std::min(end.y(), m_sketch.box.bottom() - (0.6 * m_type)));
        m_sketch.scene.line(at(groups, 0), {centre.x(), end.y()}, {.edge = colour::wrong});
        drawLabel(m_sketch.scene, *stray, around(centre, 3.5 * m_type, 1.2 * m_type), m_type);
    }

    Sketch& m_sketch;
    const Figure& m_plan;
    int m_size;
    int m_groups = 0;
    bool m_inColumns = true;
    double m_type = 0;
    double m_side = 0;
    double m_pitch = 0;
    double m_lowest = -1e9;
    QPointF m_origin;
    std::vector<Label> m_counts;
    std::vector<Label> m_totals;
};

} // namespace

std::vector<QSizeF> shapesOfArray(const Figure& figure) {
    const QSizeF cells(groupPitch * std::max(groupsIn(figure), strayGroups(figure)), groupSizeOf(figure));
    // Many counters may be smaller than a few.
    const double side = std::max(sizeToFit(cells, {14, 5.4}, 1.6), sizeToFit(cells, {5.4, 14}, 1.6));
    std::vector<QSizeF> shapes;
    for (const bool inColumns : {true, false}) {
        const QSizeF counters = inColumns ? cells : cells.transposed();
        shapes.push_back((side * counters)
                             .grownBy(marginsOf(figure, inColumns))
                             .expandedTo({figure.quiet ? 4.0 : 11.5, 4}));
    }
    return shapes;
}

void drawArray(Sketch& sketch) {
    ArrayDrawer(sketch).draw();
}

} // namespace numberyard::kit
