#include "games/photon/rules/code.h"

#include "games/photon/rules/code_bits.h"

namespace numberyard::photon {
namespace {

// The first symbol: a laid-out level's size less three, or one of these. forge/forge_code.cpp has the next
// three.
constexpr unsigned recipeMark = 16;
constexpr unsigned campaignMark = 17;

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

} // namespace

std::string codeOf(const Level& level) {
    return spelt(symbolsOf(level));
}

std::string codeOf(Recipe recipe) {
    return spelt(recipeSymbols(recipeMark, recipe));
}

std::string codeOf(InCampaign level) {
    return spelt({campaignMark, static_cast<unsigned>(level.number)});
}

std::variant<Level, Recipe, InCampaign, CodeFault> decode(std::string_view code) {
    const std::variant<Symbols, CodeFault> checked = checkedSymbolsIn(code);
    const Symbols* symbols = std::get_if<Symbols>(&checked);
    if (!symbols)
        return std::get<CodeFault>(checked);

    // Whatever is read must spell the same code again, so nothing is left over or cut off.
    Bits bits(*symbols);
    const unsigned mark = bits.read(bitsPerSymbol);
    if (mark == recipeMark) {
        if (const Recipe recipe = recipeIn(bits); recipeSymbols(recipeMark, recipe) == *symbols)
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
