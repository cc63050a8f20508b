#include "kit/drawing/regrouping.h"

#include "kit/drawing/sketch.h"

#include <algorithm>
#include <numeric>

// Adding and taking away in counters. Each place has two ten-frames, so that a full ten can be seen.
namespace numberyard::kit {
namespace {

constexpr int firstNumberRow = 0;
constexpr int secondNumberRow = 1;
constexpr int exchangeRow = 2;
// A column's width and its frames' height, in cells.
constexpr QSizeF columnCells(6.3, 4.9);

std::optional<std::size_t> amountAt(const Figure& figure, int row, Fraction unit) {
    for (std::size_t index = 0; index < figure.amounts.size(); ++index) {
        const Amount& each = figure.amounts[index];
        if (each.row == row && each.unit == unit && each.count > 0)
            return index;
    }
    return std::nullopt;
}

class RegroupingDrawer {
public:
    explicit RegroupingDrawer(Sketch& sketch)
        : m_sketch(sketch), m_scene(sketch.scene), m_plan(sketch.plan), m_places(placesIn(m_plan)) {
        std::ranges::transform(sketch.now.amounts, std::back_inserter(m_counts), &Amount::count);
        m_counts = settled(m_plan, m_counts);
        for (std::size_t index = 0; index < m_counts.size(); ++index)
            sketch.now.amounts[index].count = m_counts[index];
        const QRectF box = sketch.box;
        const auto columns = static_cast<double>(m_places.size());
        m_type = std::min(box.height() / 8, box.width() / (4.4 * columns));
        m_cell = sizeToFit(columnCells, {box.width() / columns, box.height() - (2.3 * m_type)});
        m_chart = around(box.center(), columns * columnCells.width() * m_cell,
                         (columnCells.height() * m_cell) + (2.3 * m_type));
        m_named = std::ranges::all_of(m_places, [this](Fraction unit) {
            return sizeToFit(measure(Term(unit)), nameRoom()) >= m_sketch.legible();
        });
    }

    void draw() {
        for (int column = 0; column < std::ssize(m_places); ++column)
            drawTray(column);
        bool begun = false;
        for (int column = 0; const Fraction unit : m_places) {
            const int count = m_plan.sign == '+' ? drawAdding(column, unit) : drawTaking(column, unit);
            const QRectF tray = trayOf(column++);
            const QPointF foot(tray.center().x(), tray.bottom() - (0.66 * m_type));
            begun = begun || count > 0 || unit <= 1;
            if (begun)
                m_sketch.caption(count, around(foot, tray.width(), m_type), m_type,
                                 count > 9 ? inkOf(Amount::Tone::First, true) : colour::ink);
            if (unit == Fraction(1, 10))
                drawDecimalMark(m_scene, {tray.left() - (0.08 * m_cell), foot.y()}, m_type);
        }
        for (const auto& [from, to, made] : m_arrows) {
            const QColor ink = made ? deepOf(Amount::Tone::Third) : colour::ink;
            const QPointF head = (to - from) * (0.36 * m_cell / QLineF(from, to).length());
            m_scene.line(from, to - head, {.edge = ink, .weight = 0.14 * m_cell / m_scene.pen()});
            drawArrowhead(m_scene, to, head, ink);
        }
    }

private:
    struct Arrow {
        QPointF from;
        QPointF to;
        bool made = false;
    };

    // Where a place stands in an exchange with its neighbour.
    enum class Swap : std::uint8_t { None, Waiting, Ready, Made };

    [[nodiscard]] QSizeF nameRoom() const { return m_cell * QSizeF(0.7, 0.44); }

    [[nodiscard]] QRectF trayOf(int column) const {
        const double pitch = columnCells.width() * m_cell;
        return {m_chart.left() + (column * pitch) + (0.08 * m_cell), m_chart.top(), pitch - (0.16 * m_cell),
                m_chart.height()};
    }

    // The upper frame has 0 to 9, and the lower 10 to 19.
    [[nodiscard]] QRectF cellOf(int column, int number) const {
        const int line = number / 5;
        const double down = 0.3 + line + (number < 10 ? 0 : 0.34);
        return {trayOf(column).center().x() + (m_cell * ((number % 5) - 2.5)),
                m_chart.top() + (1.1 * m_type) + (m_cell * down), m_cell, m_cell};
    }

    [[nodiscard]] QRectF frameOf(int column, int first) const {
        return inset(cellOf(column, first) | cellOf(column, first + 9), -0.08 * m_cell);
    }

    [[nodiscard]] int plannedAt(int row, Fraction unit) const {
        const std::optional<std::size_t> index = amountAt(m_plan, row, unit);
        return index ? m_plan.amounts[*index].count : 0;
    }

    [[nodiscard]] Swap swapAt(Fraction unit) const {
        const std::optional<std::size_t> index = amountAt(m_plan, exchangeRow, unit);
        if (!index)
            return Swap::None;
        if (m_counts[*index] > 0)
            return Swap::Made;
        return awaitedBy(m_plan, m_counts, *index) ? Swap::Waiting : Swap::Ready;
    }

    void drawTray(int column) {
        const QRectF tray = trayOf(column);
        const double rim = 0.12 * m_cell;
        m_scene.box(tray, 0.35 * m_type, {colour::tray});
        m_scene.box(tray.adjusted(rim, 1.1 * m_type, -rim, -rim), 0.25 * m_type,
                    {colour::card, colour::none});
        m_sketch.caption(m_places.at(static_cast<std::size_t>(column)),
                         {tray.topLeft(), QSizeF(tray.width(), 1.1 * m_type)}, 0.85 * m_type);
        for (int number = 0; number < 20; ++number)
            m_scene.disc(scaled(cellOf(column, number), 0.5), socket);
    }

    // What is to be exchanged glows until it is touched.
    void drawOffer(Fraction unit, QRectF place) {
        const Swap swap = swapAt(unit);
        if (const std::optional<std::size_t> index = amountAt(m_plan, exchangeRow, unit))
            m_sketch.piece(static_cast<int>(*index), 0, place);
        if (swap >= Swap::Ready)
            m_scene.box(place, 0.65 * m_cell,
                        swap == Swap::Made ? Look{paleOf(Amount::Tone::Third), deepOf(Amount::Tone::Third)}
                                           : Look{colour::blank});
    }

    void drawCounter(Fraction unit, QRectF cell, const Look& look, bool named = true) {
        m_scene.counter(scaled(cell, 0.84), look);
        if (named && m_named && !look.dashed)
            m_sketch.caption(unit, around(cell.center(), nameRoom().width(), nameRoom().height()));
    }

    // Only its outline is left where it was.
    void drawSpent(QRectF cell) {
        m_scene.counter(scaled(cell, 0.7), {colour::none, colour::faint, 0.8, true});
    }

    void drawReceived(Fraction unit, QRectF cell, Swap swap) {
        if (swap == Swap::Made)
            drawCounter(unit, cell, {colour::third});
        else if (swap == Swap::Ready)
            drawCounter(unit, cell, {paleOf(Amount::Tone::Third), deepOf(Amount::Tone::Third), 1, true});
    }

    // Each of these two returns how many the column now has. A carried one lands next to the ten that made
    // it.
    int drawAdding(int column, Fraction unit) {
        constexpr int carriedCell = 4;
        const Swap in = swapAt(unit);
        const Swap out = swapAt(unit * 10);
        drawOffer(unit * 10, frameOf(column, 0));
        if (out >= Swap::Ready)
            m_arrows.push_back({{frameOf(column, 0).left(), cellOf(column, 0).center().y()},
                                {cellOf(column - 1, carriedCell).right(), cellOf(column, 0).center().y()},
                                out == Swap::Made});
        for (int number = 0; number < 10 && out == Swap::Made; ++number)
            drawSpent(cellOf(column, number));
        if (in == Swap::Waiting)
            m_scene.disc(scaled(cellOf(column, carriedCell), 0.7),
                         {paleOf(Amount::Tone::Third), colour::none});
        if (out != Swap::Made)
            drawReceived(unit, cellOf(column, carriedCell), in);
        int count = (in == Swap::Made ? 1 : 0) - (out == Swap::Made ? 10 : 0);
        int cell = 0;
        for (const int row : {firstNumberRow, secondNumberRow}) {
            const std::optional<std::size_t> found = amountAt(m_plan, row, unit);
            if (!found)
                continue;
            const auto index = static_cast<int>(*found);
            count += m_counts[*found];
            const int room = m_sketch.roomUnlessOutlined(index, std::max(1, 9 - m_sketch.planned(index)));
            for (int number = 0; number < room; ++number, ++cell) {
                cell += in != Swap::None && cell == carriedCell ? 1 : 0;
                const std::optional<Look> look = m_sketch.piece(index, number, cellOf(column, cell));
                if (look && (cell >= 10 || out != Swap::Made))
                    drawCounter(unit, cellOf(column, cell), *look);
            }
        }
        return count;
    }

    // The one that a place gives up stands apart, next to the ten that it becomes.
    void drawGiven(int column, Fraction unit, int cell) {
        const Swap out = swapAt(unit);
        const QRectF place = cellOf(column, cell);
        drawOffer(unit, scaled(place, 1.3));
        if (out == Swap::Made)
            drawSpent(place);
        else if (out == Swap::Ready)
            drawCounter(unit, place, {cell < 10 ? colour::first : colour::third});
        else
            drawReceived(unit, place, swapAt(unit * 10));
        const QRectF ten = frameOf(column + 1, 10);
        if (out >= Swap::Ready)
            m_arrows.push_back(
                {place.center() + (m_cell * (cell < 10 ? QPointF(0.52, 0.42) : QPointF(0.66, 0))),
                 {ten.left() - (0.04 * m_cell), cellOf(column + 1, cell < 10 ? 10 : 15).center().y()},
                 out == Swap::Made});
    }

    int drawTaking(int column, Fraction unit) {
        const Swap in = swapAt(unit * 10);
        const Swap out = swapAt(unit);
        const int own = plannedAt(firstNumberRow, unit);
        std::vector<int> cells(static_cast<std::size_t>(own + (in == Swap::None ? 0 : 10)));
        std::iota(cells.begin(), cells.begin() + own, 0);
        std::iota(cells.begin() + own, cells.end(), 10);
        if (in >= Swap::Ready)
            m_scene.box(frameOf(column, 10), 0.5 * m_cell,
                        {in == Swap::Made ? paleOf(Amount::Tone::Third) : colour::none,
                         deepOf(Amount::Tone::Third), 1, in == Swap::Ready});
        if (out != Swap::None) {
            cells.erase(own > 0 ? cells.begin() + own - 1 : cells.end() - 1);
            drawGiven(column, unit, own > 0 ? 9 : 19);
        }
        const std::size_t kept = cells.size() - static_cast<std::size_t>(plannedAt(secondNumberRow, unit));
        for (const int cell : std::span(cells).first(kept)) {
            if (cell < 10)
                drawCounter(unit, cellOf(column, cell), {colour::first});
            else
                drawReceived(unit, cellOf(column, cell), in);
        }
        const int crossed = drawCrossed(column, unit, std::span(cells).subspan(kept));
        return own + (in == Swap::Made ? 10 : 0) - (out == Swap::Made ? 1 : 0) - crossed;
    }

    // Returns how many have been crossed out.
    int drawCrossed(int column, Fraction unit, std::span<const int> cells) {
        const std::optional<std::size_t> found = amountAt(m_plan, secondNumberRow, unit);
        if (!found)
            return 0;
        const auto index = static_cast<int>(*found);
        for (int number = 0; number < std::ssize(cells); ++number) {
            const int cell = cells[static_cast<std::size_t>(number)];
            const QRectF place = cellOf(column, cell);
            const Look look = m_sketch.piece(index, number, place).value_or(Look());
            if (awaitedBy(m_plan, m_counts, *found)) {
                drawReceived(unit, place, swapAt(unit * 10));
                continue;
            }
            drawCounter(unit, place, cell >= 10 && number >= m_counts[*found] ? Look{colour::third} : look,
                        false);
            m_sketch.crossOut(index, number, place.center(), 0.38 * m_cell);
        }
        return m_counts[*found];
    }

    Sketch& m_sketch;
    Scene& m_scene;
    const Figure& m_plan;
    std::vector<Fraction> m_places;
    std::vector<int> m_counts;
    QRectF m_chart;
    double m_type = 0;
    double m_cell = 0;
    // Every counter has its value on it, if all of those can be read.
    bool m_named = false;
    // They lie over both columns.
    std::vector<Arrow> m_arrows;
};

} // namespace

bool isExchange(const Figure& figure, std::size_t amount) {
    return figure.kind == Figure::Kind::Regrouping && figure.amounts.at(amount).row == exchangeRow;
}

std::optional<std::size_t> awaitedBy(const Figure& figure, std::span<const int> counts, std::size_t amount) {
    const Amount& own = figure.amounts.at(amount);
    if (figure.kind != Figure::Kind::Regrouping || own.given)
        return std::nullopt;
    const auto unfinished = [&](int row, Fraction unit) {
        const std::optional<std::size_t> index = amountAt(figure, row, unit);
        return index && counts[*index] != figure.amounts[*index].count ? index : std::nullopt;
    };
    if (figure.sign == '-') {
        const bool hasOneToGive = own.row == exchangeRow && amountAt(figure, firstNumberRow, own.unit);
        return hasOneToGive ? std::nullopt : unfinished(exchangeRow, own.unit * 10);
    }
    if (own.row != exchangeRow)
        return std::nullopt;
    const std::optional<std::size_t> counters = unfinished(secondNumberRow, own.unit / 10);
    return counters ? counters : unfinished(exchangeRow, own.unit / 10);
}

// An amount only ever waits for an earlier one, so one pass is enough.
std::vector<int> settled(const Figure& figure, std::vector<int> counts) {
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (awaitedBy(figure, counts, index))
            counts[index] = 0;
    }
    return counts;
}

std::vector<QSizeF> shapesOfRegrouping(const Figure& figure) {
    return {{columnCells.width() * static_cast<double>(placesIn(figure).size()), columnCells.height() + 2.3}};
}

void drawRegrouping(Sketch& sketch) {
    RegroupingDrawer(sketch).draw();
}

} // namespace numberyard::kit
