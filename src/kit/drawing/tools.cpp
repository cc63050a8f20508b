#include "kit/drawing/tools.h"

#include "kit/drawing/figures.h"

#include <algorithm>

namespace numberyard::kit {
namespace {

std::vector<Fraction> unitsUpTo(int most) {
    std::vector<Fraction> units;
    for (int unit = 1; unit <= most; ++unit)
        units.emplace_back(unit);
    return units;
}

Term termFor(const Figure& figure, const Amount& amount) {
    if (figure.kind == Figure::Kind::Strips)
        return over(amount.count, static_cast<int>(amount.unit.denominator()));
    const bool groups = figure.kind == Figure::Kind::Array || figure.kind == Figure::Kind::Bars;
    return groups && amount.unit != 1 ? say("# * #", amount.count, amount.unit) : Term(amount.total());
}

Term rowOf(const Figure& figure, int row) {
    Term sum;
    for (const Amount& amount : figure.amounts) {
        if (amount.row == row && amount.count > 0)
            sum += (sum.empty() ? "" : " + ") + termFor(figure, amount);
    }
    return sum.empty() ? "0" : sum;
}

} // namespace

Tool toolOf(int number) {
    using enum Figure::Kind;
    using enum Amount::Tone;
    std::vector<Fraction> parts = unitsUpTo(12);
    std::ranges::transform(parts, parts.begin(), [](Fraction count) { return Fraction(1) / count; });
    const std::array<Tool, toolCount> tools{{
        {{.kind = Frames, .amounts = {{1, 8}, {1, 5, Second}}, .to = 20}},
        {{PartWhole, {{1, 3}, {1, 4, Second}}}},
        {{Line, {{10, 3}, {1, 5, Second}}, 0, 100, 20}, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 25}},
        {{.kind = Array, .amounts = {{4, 5}, {4, 2, Second}}, .to = 12}, unitsUpTo(12), true},
        {{Blocks, {{1000, 0}, {100, 1}, {10, 3}, {1, 4}}}},
        {{.kind = Strips, .amounts = {{{1, 4}, 3}, {{1, 8}, 5, Second, 1}}, .to = 1}, parts},
        {{.kind = Bars, .amounts = {{4, 3}, {3, 4, Second, 1}}, .to = 36}, unitsUpTo(12)},
    }};
    return tools.at(static_cast<std::size_t>(std::clamp(number, 0, toolCount - 1)));
}

Figure exchanged(Figure blocks) {
    for (auto place = blocks.amounts.rbegin();
         place != blocks.amounts.rend() && place + 1 != blocks.amounts.rend(); ++place) {
        if (place->count >= 10 && (place + 1)->count < mostBlocks) {
            place->count -= 10;
            ++(place + 1)->count;
            break;
        }
    }
    return blocks;
}

Figure trimmed(Figure figure) {
    const auto isOverfull = [&figure](const Amount& amount) {
        const Fraction total = figure.totalOf(amount.row);
        return (figure.kind == Figure::Kind::Array ? total / amount.unit : total) > figure.to;
    };
    for (auto each = figure.amounts.rbegin(); figure.to > 0 && each != figure.amounts.rend(); ++each) {
        while (each->count > 0 && isOverfull(*each))
            --each->count;
    }
    return figure;
}

Term readingOf(const Figure& figure) {
    const Term first = rowOf(figure, 0);
    if (figure.rows() == 1)
        return first.find(' ') == std::string::npos ? first : say("# = #", first, figure.totalOf(0));
    const std::strong_ordering order = figure.totalOf(0) <=> figure.totalOf(1);
    const char* const unequal = std::is_lt(order) ? "<" : ">";
    return say("# # #", first, std::is_eq(order) ? "=" : unequal, rowOf(figure, 1));
}

} // namespace numberyard::kit
