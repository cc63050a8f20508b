#pragma once

#include "games/algebra/rules/tokens.h"

#include <string_view>
#include <variant>

namespace numberyard::algebra {

// All that a line may use, besides spaces.
inline constexpr std::u32string_view rainSymbols = U"0123456789X+-=÷×";
// What a keyboard adds to them, in Write it. The rain has those that the equation has.
inline constexpr std::string_view keyboardSymbols = ".()";

enum class Move : std::uint8_t {
    WorkOut,
    Expand,
    Multiply,
    MultiplyAndExpand,
    Collect,
    Add,
    Take,
    Divide,
    Swap
};

struct Line {
    Move move = Move::WorkOut;
    // What both sides are changed by, for the moves that change both.
    Term by;
    std::u32string text;
};

// An equation and its working, one classroom move a line. docs/algebra.md has the order of the moves.
struct Problem {
    std::u32string equation;
    // Empty if the equation is already X = n.
    std::vector<Line> lines;
    Fraction answer;
    // What its writer called X.
    std::u32string letter = U"x";
};

// From text as tokensOf() takes it.
std::variant<Problem, Fault> problemFrom(std::u32string_view text, Point point = Point::Decimal);
// The lines that solve it. Throws as parse() does.
std::vector<Line> workingOf(const Equation& equation);

// Such as "3X ÷ 4".
std::u32string textOf(Term term);

// The digits of the first term such as "12X", or nothing.
std::u32string_view multiplierIn(std::u32string_view line);

} // namespace numberyard::algebra
