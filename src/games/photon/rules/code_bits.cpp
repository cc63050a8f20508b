#include "games/photon/rules/code_bits.h"

#include <algorithm>

namespace numberyard::photon {
namespace {

constexpr std::size_t checkSymbols = 3;
// A prime, so that any one wrong symbol and any swap of two changes the remainder.
constexpr unsigned checkModulus = 32749;

unsigned checkOf(std::span<const unsigned> symbols) {
    unsigned check = 1;
    for (const unsigned symbol : symbols)
        check = ((check << bitsPerSymbol) + symbol) % checkModulus;
    return check;
}

} // namespace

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

std::variant<Symbols, CodeFault> checkedSymbolsIn(std::string_view code) {
    std::optional<Symbols> symbols = symbolsIn(code);
    if (!symbols)
        return CodeFault::ForeignCharacter;
    if (symbols->empty())
        return CodeFault::Empty;
    if (symbols->size() <= checkSymbols || checkOf(*symbols) != 0)
        return CodeFault::Mistyped;
    symbols->resize(symbols->size() - checkSymbols);
    return *symbols;
}

Symbols recipeSymbols(unsigned mark, Recipe recipe) {
    Bits bits;
    bits.write(mark, bitsPerSymbol);
    bits.write(static_cast<unsigned>(recipe.difficulty - 1), 4);
    bits.write(recipe.variant, Recipe::variantBits);
    return bits.symbols();
}

Recipe recipeIn(Bits& bits) {
    const int difficulty = static_cast<int>(bits.read(4)) + 1;
    return {difficulty, bits.read(Recipe::variantBits)};
}

} // namespace numberyard::photon
