#include "games/photon/rules/forge/forge_code.h"

#include "games/photon/rules/code_bits.h"

namespace numberyard::photon::forge {
namespace {

constexpr unsigned worldMark = 18;
constexpr unsigned recipeMark = 19;
constexpr unsigned layoutMark = 20;

int stanceBitsOf(const Part& part) {
    return part.stances() / 2;
}

// A block is one bit. Any other is its kind, and then whatever that kind has.
void writePart(Bits& bits, const Part& part) {
    bits.write(part.kind == Kind::Block ? 0 : 16U + static_cast<unsigned>(part.kind),
               part.kind == Kind::Block ? 1 : 5);
    bits.write(part.stance, stanceBitsOf(part));
    bits.write(static_cast<unsigned>(part.hue), part.hasHue() ? 3 : 0);
    if (!part.hasNumber())
        return;
    const bool small = part.number.isWhole() && part.number < 16;
    bits.write(small ? 0 : 1, 1);
    bits.write(static_cast<unsigned>(part.number.numerator()), small ? 4 : 8);
    bits.write(static_cast<unsigned>(part.number.denominator() - 1), small ? 0 : 5);
}

Part readPart(Bits& bits) {
    Part part{bits.read(1) == 0 ? Kind::Block : static_cast<Kind>(bits.read(4))};
    part.stance = static_cast<std::uint8_t>(bits.read(stanceBitsOf(part)));
    part.hue = static_cast<Hue>(bits.read(part.hasHue() ? 3 : 0));
    if (part.hasNumber()) {
        const bool small = bits.read(1) == 0;
        const unsigned numerator = bits.read(small ? 4 : 8);
        part.number = Fraction(numerator, bits.read(small ? 0 : 5) + 1);
    }
    return part;
}

Symbols symbolsOf(const Layout& layout) {
    Bits bits;
    bits.write(layoutMark, bitsPerSymbol);
    bits.write(static_cast<unsigned>(layout.side - leastSide), 3);
    bits.write(static_cast<unsigned>(layout.rule), 4);
    bits.write(static_cast<unsigned>(layout.tray.size()), 3);
    for (const Stock& stock : layout.tray) {
        bits.writeRun(static_cast<unsigned>(stock.count - 1));
        writePart(bits, stock.part);
    }
    for (unsigned gap = 0; const Part& part : layout.parts) {
        if (part.kind == Kind::Empty) {
            ++gap;
            continue;
        }
        bits.writeRun(gap / 4);
        bits.write(gap % 4, 2);
        gap = 0;
        writePart(bits, part);
    }
    return bits.symbols();
}

std::optional<Coded> layoutIn(Bits& bits) {
    Layout layout{leastSide + static_cast<int>(bits.read(3)), {}};
    layout.rule = static_cast<Rule>(bits.read(4));
    for (unsigned stocks = bits.read(3); stocks > 0; --stocks) {
        const unsigned more = std::min<unsigned>(bits.readRun().value_or(mostInATray), mostInATray);
        const Part part = readPart(bits);
        for (unsigned count = 0; count <= more; ++count)
            layout.stock(part);
    }
    while (const std::optional<unsigned> fours = bits.readRun()) {
        layout.parts.resize(layout.parts.size() + (std::size_t{4} * *fours) + bits.read(2));
        layout.parts.push_back(readPart(bits));
    }
    layout.parts.resize(static_cast<std::size_t>(layout.side) * layout.side);
    return layout.isSound() ? std::optional<Coded>(layout) : std::nullopt;
}

Symbols symbolsOf(Recipe recipe) {
    return recipeSymbols(recipeMark, recipe);
}

Symbols symbolsOf(InWorld level) {
    return {worldMark, static_cast<unsigned>(level.world), static_cast<unsigned>(level.number)};
}

std::optional<Coded> levelIn(Bits& bits) {
    const auto world = static_cast<int>(bits.read(bitsPerSymbol));
    const auto number = static_cast<int>(bits.read(bitsPerSymbol));
    return world < worldCount && number >= 1 && number <= levelsInAWorld
               ? std::optional<Coded>(InWorld{static_cast<World>(world), number})
               : std::nullopt;
}

} // namespace

std::string codeOf(const Layout& layout) {
    return spelt(symbolsOf(layout));
}

std::string codeOf(Recipe recipe) {
    return spelt(symbolsOf(recipe));
}

std::string codeOf(InWorld level) {
    return spelt(symbolsOf(level));
}

std::optional<Coded> codedIn(std::string_view code) {
    const std::variant<Symbols, CodeFault> checked = checkedSymbolsIn(code);
    const Symbols* symbols = std::get_if<Symbols>(&checked);
    if (!symbols)
        return std::nullopt;
    Bits bits(*symbols);
    const unsigned mark = bits.read(bitsPerSymbol);
    std::optional<Coded> coded;
    if (mark == worldMark)
        coded = levelIn(bits);
    else if (mark == recipeMark)
        coded = recipeIn(bits);
    else if (mark == layoutMark)
        coded = layoutIn(bits);
    // Whatever is read must spell the same code again, so nothing is left over or cut off.
    return coded && std::visit([](const auto& each) { return symbolsOf(each); }, *coded) == *symbols
               ? coded
               : std::nullopt;
}

} // namespace numberyard::photon::forge
