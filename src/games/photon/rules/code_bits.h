#pragma once

#include "core/codes.h"
#include "games/photon/rules/generator.h"

#include <span>

// What every kind of level code is made of. Its first symbol says which kind it is.
namespace numberyard::photon {

inline constexpr int bitsPerSymbol = 5;

using Symbols = std::vector<unsigned>;

class Bits {
public:
    Bits() = default;
    explicit Bits(std::span<const unsigned> symbols) {
        for (const unsigned symbol : symbols)
            write(symbol, bitsPerSymbol);
    }

    void write(unsigned value, int count) {
        while (count-- > 0)
            m_bits.push_back(((value >> count) & 1U) != 0);
    }

    // That many ones, then a zero.
    void writeRun(unsigned length) {
        m_bits.insert(m_bits.end(), length, true);
        m_bits.push_back(false);
    }

    // Past the end there are ones, as in the padding.
    unsigned read(int count) {
        unsigned value = 0;
        for (; count > 0; --count, ++m_next)
            value = (2 * value) + (m_next >= m_bits.size() || m_bits[m_next] ? 1 : 0);
        return value;
    }

    // Empty if it runs off the end.
    std::optional<unsigned> readRun() {
        for (unsigned length = 0; m_next < m_bits.size(); ++length) {
            if (read(1) == 0)
                return length;
        }
        return std::nullopt;
    }

    Symbols symbols() {
        Symbols all;
        while (m_next < m_bits.size())
            all.push_back(read(bitsPerSymbol));
        return all;
    }

private:
    std::vector<bool> m_bits;
    std::size_t m_next = 0;
};

// With its check and its dashes, and back again.
std::string spelt(Symbols symbols);
std::variant<Symbols, CodeFault> checkedSymbolsIn(std::string_view code);

Symbols recipeSymbols(unsigned mark, Recipe recipe);
// After the mark.
Recipe recipeIn(Bits& bits);

} // namespace numberyard::photon
