#pragma once

#include "core/random.h"
#include "core/ticks.h"
#include "games/algebra/rules/settings.h"

#include <vector>

namespace numberyard::algebra {

inline constexpr int fewestSymbols = 16;
inline constexpr int mostSymbols = 21;

// Times are on the rain's own clock, which a slower setting slows.
struct Drop {
    int id = 0;
    // An index into its round's symbols.
    Bounded<0, mostSymbols - 1> symbol;
    int column = 0;
    // It is in the top row at `born`, and leaves from the bottom row `span` later.
    Millis born = 0;
    Millis span = 0;
    // A drop that regrows in the place of a caught one shows only from then.
    Millis ripe = 0;

    bool operator==(const Drop&) const = default;

    static void fields(auto& self, auto&& field) {
        field("id", self.id);
        field("symbol", self.symbol);
        field("column", self.column);
        field("born", self.born);
        field("span", self.span);
        field("ripe", self.ripe);
    }
};

// Falling symbols, on a field of cells that each hold one. All of them are always about, whatever is
// wanted, so the rain gives nothing away.
class Rain {
public:
    static constexpr Millis quickest = 6000;
    static constexpr Millis slowest = 10000;
    static constexpr int mostDrops = 40;
    // A smaller field could not keep them all about.
    static constexpr int cellsForASymbol = 2;

    Rain() = default;
    explicit Rain(Random random);

    // The rain's milliseconds in one step.
    static Millis paceOf(Speed speed);

    // A new shape starts full, as if it had long been raining.
    void reshape(int columns, int rows);
    // So does one with other symbols.
    void stock(int symbols);
    void step(Speed speed) { advance(paceOf(speed)); }
    // Does nothing for one that has gone.
    void take(int id);

    [[nodiscard]] int columns() const { return m_columns.value; }
    [[nodiscard]] int symbols() const { return m_symbols.value; }
    [[nodiscard]] int rows() const { return m_rows.value; }
    [[nodiscard]] Millis clock() const { return m_clock; }
    // Those that show, oldest first.
    [[nodiscard]] std::vector<Drop> drops() const;
    // In rows from the top.
    [[nodiscard]] double depthOf(const Drop& drop) const;
    [[nodiscard]] bool isSound() const;

    bool operator==(const Rain&) const = default;

    static void fields(auto& self, auto&& field) {
        field("columns", self.m_columns);
        field("rows", self.m_rows);
        field("symbols", self.m_symbols);
        field("clock", self.m_clock);
        field("due", self.m_due);
        field("lastId", self.m_lastId);
        field("drops", self.m_drops);
        field("random", self.m_random);
    }

private:
    void fill();
    void advance(Millis time);
    // When the last copy of a symbol will leave.
    [[nodiscard]] Millis stockOf(int symbol) const;
    // The least span that keeps a new drop behind those in a column; 0 if its top is taken.
    [[nodiscard]] Millis leastSpanIn(int column) const;
    bool release(int symbol);

    Bounded<4, 40> m_columns{5};
    Bounded<4, 40> m_rows{9};
    Bounded<fewestSymbols, mostSymbols> m_symbols;
    Millis m_clock = 0;
    Millis m_due = 0;
    int m_lastId = 0;
    std::vector<Drop> m_drops;
    Random m_random;
};

} // namespace numberyard::algebra
