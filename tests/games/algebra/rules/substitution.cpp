#include "games/algebra/rules/substitution.h"

#include <algorithm>
#include <optional>
#include <ranges>

namespace numberyard::test {
namespace {

// Values are taken modulo a prime, where they are exact and cannot overflow.
constexpr std::int64_t prime = 2147483647;

std::int64_t reduced(std::int64_t number) {
    return ((number % prime) + prime) % prime;
}

std::int64_t divided(std::int64_t top, std::int64_t bottom) {
    for (std::int64_t power = prime - 2; power > 0; power /= 2, bottom = bottom * bottom % prime)
        top = power % 2 == 1 ? top * bottom % prime : top;
    return top;
}

// Such as 12, X or -3X.
std::int64_t valueOf(std::u32string_view word, std::int64_t x) {
    std::optional<std::int64_t> number;
    for (const char32_t character : word) {
        if (character >= U'0' && character <= U'9')
            number = (10 * number.value_or(0)) + (character - U'0');
    }
    return reduced(reduced(number.value_or(1)) * (word.back() == U'X' ? x : 1) *
                   (word.front() == U'-' ? -1 : 1));
}

} // namespace

bool holds(std::u32string_view line, Fraction x, bool natural) {
    const std::int64_t unknown = divided(reduced(x.numerator()), x.denominator());
    std::array<std::int64_t, 2> sides{};
    std::size_t side = 0;
    std::int64_t sign = 1;
    std::int64_t term = 1;
    bool dividing = false;
    // A negative or a fraction is enormous, modulo the prime.
    bool small = true;
    const std::u32string closed = std::u32string(line).append(U" +");
    for (const auto range : std::views::split(closed, U' ')) {
        const std::u32string_view word(range.begin(), range.end());
        if (word == U"+" || word == U"-" || word == U"=") {
            sides.at(side) = reduced(sides.at(side) + (sign * term));
            small = small && sides.at(side) < 1000;
            side += word == U"=" ? 1 : 0;
            sign = word == U"-" ? -1 : 1;
            term = 1;
        } else if (word != U"×" && word != U"÷") {
            term = dividing ? divided(term, valueOf(word, unknown)) : term * valueOf(word, unknown) % prime;
            small = small && term < 1000;
        }
        dividing = word == U"÷";
    }
    return side == 1 && sides[0] == sides[1] && (small || !natural);
}

std::string faultInWorking(const algebra::Problem& problem) {
    const Fraction other = problem.answer == 0 ? 1 : 0;
    for (const algebra::Line& line : problem.lines) {
        const std::u32string& text = line.text;
        if (!std::ranges::all_of(text, [](char32_t symbol) {
                return symbol == U' ' || algebra::rainSymbols.find(symbol) != std::u32string::npos;
            }))
            return "a line cannot be spelt";
        if (!holds(text, problem.answer) || holds(text, other))
            return "a line has other solutions";
        for (std::size_t at = text.find(U'÷'); at != std::u32string::npos; at = text.find(U'÷', at + 1)) {
            if (text.substr(at + 2, text.find(U' ', at + 2) - at - 2).ends_with(U'X'))
                return "a fraction is ambiguous";
        }
    }
    const std::u32string end = std::u32string(U"X = ").append(algebra::textOf({problem.answer}));
    return problem.lines.empty() || problem.lines.back().text == end ? "" : "the last line is not X = n";
}

} // namespace numberyard::test
