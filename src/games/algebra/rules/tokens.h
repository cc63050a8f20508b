#pragma once

#include "games/algebra/rules/equation.h"

#include <string_view>

namespace numberyard::algebra {

inline constexpr int mostCharacters = 200;

struct Token {
    // 'n' for a number, 'X' for the unknown, or one of + - * / ^ = ( ).
    char32_t kind = U'n';
    // As written; a number has a point, and no grouping.
    std::u32string text;
    Fraction value = {};
    bool decimal = false;
};

// What the writer's language makes of 3.125: a decimal, or perhaps a whole number.
enum class Point : std::uint8_t { Decimal, MayGroup };

// From text with only ASCII digits and signs, in which anything else is a letter. A colon is the ÷ of print,
// and a slash may be that or a fraction's bar. Throws a Fault.
std::vector<Token> tokensOf(std::u32string_view text, Point point = Point::Decimal);

// With X, ×, ÷ and even spacing, so that a teacher sees how it was read.
std::u32string textOf(const std::vector<Token>& tokens);

} // namespace numberyard::algebra
