#include "games/photon/rules/code.h"

#include <algorithm>
#include <span>

namespace numberyard::photon {
namespace {

constexpr int bitsPerSymbol = 5;
constexpr std::size_t checkSymbols = 3;
// A prime, so that any one wrong symbol and any swap of two changes the remainder.
constexpr unsigned checkModulus = 32749;
// The first symbol: a laid-out level's size less three, or one of these. The rest are free.
constexpr unsigned recipeMark = 16;
constexpr unsigned campaignMark = 17;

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

unsigned checkOf(std::span<const unsigned> symbols) {
    unsigned check = 1;
    for (const unsigned symbol : symbols)
        check = ((check << bitsPerSymbol) + symbol) % checkModulus;
    return check;
}

// The check makes the whole code, read as one number after a leading 1, a multiple of the modulus.
std::string spelt(Symbols symbols) {
    Bits check;
    check.write((checkModulus - ((checkOf(symbols) << (bitsPerSymbol * checkSymbols)) % checkModulus)) %
                    checkModulus,
                bitsPerSymbol * checkSymbols);
    std::ranges::copy(check.symbols(), std::back_inserter(symbols));
    std::string code;
    for (std::size_t index = 0; index < symbols.size(); ++index)
        code.append(index > 0 && index % 4 == 0 && symbols.size() > 5 ? "-" : "")
            .push_back(codeAlphabet[symbols[index]]);
    return code;
}

// Each piece is the gap before it, in eights and ones, and then what it is. Blocks and targets are
// the commonest, so they are the shortest.
Symbols symbolsOf(const Level& level) {
    Bits bits;
    bits.write(static_cast<unsigned>(level.size() - leastSize), bitsPerSymbol);
    unsigned gap = 0;
    for (int cell = 0; cell < level.cellCount(); ++cell, ++gap) {
        if (level.isEmpty(cell))
            continue;
        bits.writeRun(gap / 8);
        bits.write(gap % 8, 3);
        gap = -1U;
        const auto piece = static_cast<unsigned>(pieceLetters.find(level.at(cell).letter()));
        if (piece <= 2)
            bits.writeRun(piece - 1);
        else
            bits.write(0b1100000U | piece, 7);
    }
    return bits.symbols();
}

std::optional<Level> levelFrom(Bits& bits, std::size_t size) {
    std::string letters;
    while (const std::optional<unsigned> eights = bits.readRun()) {
        letters.append((8 * *eights) + bits.read(3), '.');
        unsigned piece = 1 + bits.read(1);
        if (piece == 2 && bits.read(1) == 1)
            piece = bits.read(5);
        letters += piece < pieceLetters.size() ? pieceLetters[piece] : '?';
    }
    letters.resize(size * size, '.');
    Rows rows;
    for (std::size_t row = 0; row < size; ++row)
        rows.push_back(letters.substr(row * size, size));
    const auto level = Level::fromRows(rows);
    return std::holds_alternative<Level>(level) ? std::optional(std::get<Level>(level)) : std::nullopt;
}

Symbols symbolsOf(Recipe recipe) {
    Bits bits;
    bits.write(recipeMark, bitsPerSymbol);
    bits.write(static_cast<unsigned>(recipe.difficulty - 1), 4);
    bits.write(recipe.variant, Recipe::variantBits);
    return bits.symbols();
}

} // namespace

std::string codeOf(const Level& level) {
    return spelt(symbolsOf(level));
}

std::string codeOf(Recipe recipe) {
    return spelt(symbolsOf(recipe));
}

std::string codeOf(InCampaign level) {
    return spelt({campaignMark, static_cast<unsigned>(level.number)});
}

std::variant<Level, Recipe, InCampaign, CodeFault> decode(std::string_view code) {
    std::optional<Symbols> symbols = symbolsIn(code);
    if (!symbols)
        return CodeFault::ForeignCharacter;
    if (symbols->empty())
        return CodeFault::Empty;
    if (symbols->size() <= checkSymbols || checkOf(*symbols) != 0)
        return CodeFault::Mistyped;
    symbols->resize(symbols->size() - checkSymbols);

    // Whatever is read must spell the same code again, so nothing is left over or cut off.
    Bits bits(*symbols);
    const unsigned mark = bits.read(bitsPerSymbol);
    if (mark == recipeMark) {
        const int difficulty = static_cast<int>(bits.read(4)) + 1;
        if (const Recipe recipe{difficulty, bits.read(Recipe::variantBits)}; symbolsOf(recipe) == *symbols)
            return recipe;
    } else if (mark == campaignMark) {
        if (symbols->size() == 2)
            return InCampaign{static_cast<int>(symbols->back())};
    } else if (mark + leastSize > mostSize) {
        return CodeFault::FromALaterVersion;
    } else if (const auto level = levelFrom(bits, mark + leastSize); level && symbolsOf(*level) == *symbols) {
        return *level;
    }
    return CodeFault::Mistyped;
}

} // namespace numberyard::photon
