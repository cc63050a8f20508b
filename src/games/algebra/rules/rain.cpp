#include "games/algebra/rules/rain.h"

#include <algorithm>
#include <utility>

namespace numberyard::algebra {
namespace {

// A symbol is sent again when its last copy has this long left.
constexpr Millis lowStock = 900;
constexpr Millis regrowTime = 300;

} // namespace

Rain::Rain(Random random) : m_random(random) {
    fill();
}

Millis Rain::paceOf(Speed speed) {
    constexpr std::array paces{stepMs, stepMs * 7 / 10, stepMs / 2};
    return paces.at(static_cast<std::size_t>(speed));
}

void Rain::reshape(int columns, int rows) {
    const int leastCells = cellsForASymbol * symbols();
    const Bounded<4, 40> down{std::clamp(rows, 4, 40)};
    const Bounded<4, 40> across{
        std::clamp(columns, std::max(4, (leastCells + down.value - 1) / down.value), 40)};
    if (across == m_columns && down == m_rows)
        return;
    m_columns = across;
    m_rows = down;
    fill();
}

void Rain::stock(int symbols) {
    if (std::exchange(m_symbols.value, symbols) == symbols)
        return;
    fill();
    reshape(columns(), rows());
}

void Rain::take(int id) {
    const auto found = std::ranges::find(m_drops, id, &Drop::id);
    if (found == m_drops.end())
        return;
    Drop again = *found;
    m_drops.erase(found);
    // Quick hands could empty the rain faster than its top row can fill it.
    if (stockOf(again.symbol.value) < std::min(again.born + again.span, m_clock + (3 * lowStock))) {
        again.id = ++m_lastId;
        again.ripe = m_clock + regrowTime;
        m_drops.push_back(again);
    }
}

std::vector<Drop> Rain::drops() const {
    std::vector<Drop> shown = m_drops;
    std::erase_if(shown, [this](const Drop& drop) { return drop.ripe > m_clock; });
    return shown;
}

double Rain::depthOf(const Drop& drop) const {
    return (rows() - 1.0) * (m_clock - drop.born) / drop.span;
}

bool Rain::isSound() const {
    return std::ssize(m_drops) <= mostDrops && std::ranges::all_of(m_drops, [this](const Drop& drop) {
               return drop.span >= quickest && drop.span <= slowest && drop.column >= 0 &&
                      drop.column < columns() && drop.symbol.value < symbols() && drop.born <= m_clock;
           });
}

void Rain::fill() {
    m_drops.clear();
    for (Millis time = 0; time < 3 * slowest; time += stepMs)
        advance(stepMs);
}

void Rain::advance(Millis time) {
    m_clock += time;
    std::erase_if(m_drops, [this](const Drop& drop) { return drop.born + drop.span <= m_clock; });

    // The search starts anywhere, or a new rain would open with 0, 1, 2, 3.
    const int first = m_random.between(0, symbols() - 1);
    int scarcest = first;
    for (int symbol = 0; symbol < symbols(); ++symbol)
        scarcest = stockOf(symbol) < stockOf(scarcest) ? symbol : scarcest;
    const bool urgent = stockOf(scarcest) < m_clock + lowStock;
    // Some room is kept for what is urgent.
    const int wanted = std::clamp(columns() * rows() * 3 / 5, symbols() + 2, mostDrops - 4);
    if (!urgent && (m_clock < m_due || std::ssize(m_drops) >= wanted))
        return;
    if (release(urgent || m_random.chance(0.5) ? scarcest : first))
        m_due = m_clock + (m_random.between(quickest, slowest) / wanted);
}

Millis Rain::stockOf(int symbol) const {
    Millis until = 0;
    for (const Drop& drop : m_drops)
        until = drop.symbol.value == symbol ? std::max(until, drop.born + drop.span) : until;
    return until;
}

// Both fall steadily, so it is enough to be a row behind at the start, and when the leader leaves.
Millis Rain::leastSpanIn(int column) const {
    const int travel = rows() - 1;
    Millis least = quickest;
    for (const Drop& drop : m_drops) {
        if (drop.column != column)
            continue;
        if ((m_clock - drop.born) * travel < drop.span)
            return 0;
        const Millis left = drop.born + drop.span - m_clock;
        least = std::max(least, ((left * travel) + travel - 2) / (travel - 1));
    }
    return std::min(least, slowest);
}

bool Rain::release(int symbol) {
    std::vector<int> free;
    for (int column = 0; column < columns(); ++column) {
        if (leastSpanIn(column) > 0)
            free.push_back(column);
    }
    if (free.empty() || std::ssize(m_drops) >= mostDrops)
        return false;
    const int column =
        free.at(static_cast<std::size_t>(m_random.between(0, static_cast<int>(free.size()) - 1)));
    const Millis span = std::max(leastSpanIn(column), m_random.between(quickest, slowest));
    m_drops.push_back({++m_lastId, {symbol}, column, m_clock, span, m_clock});
    return true;
}

} // namespace numberyard::algebra
