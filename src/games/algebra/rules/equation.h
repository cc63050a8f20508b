#pragma once

#include "core/fraction.h"

#include <array>
#include <vector>

namespace numberyard::algebra {

// A number, or that many Xs.
struct Term {
    Fraction size;
    bool hasX = false;

    bool operator==(const Term&) const = default;
};

// Terms added together, in the order that they are written.
using Side = std::vector<Term>;

// With its brackets multiplied out and its products worked out, but nothing collected.
struct Equation {
    std::array<Side, 2> sides;

    // What was written that `sides` no longer shows.
    bool hadBrackets = false;
    bool hadProducts = false;
    bool hadDecimals = false;
};

// Why some text is not a problem.
struct Fault {
    enum class Cause : std::uint8_t {
        Empty,
        TooLong,
        TooDeep,
        StrayCharacter,
        BadNumber,
        UnclearComma,
        NoEquals,
        ManyEquals,
        Inequality,
        EmptySide,
        MissingOperand,
        MissingSign,
        UnmatchedBracket,
        NoUnknown,
        TwoUnknowns,
        NotLinear,
        BadPower,
        DivisionByZero,
        TooLarge,
        NoSolution,
        AlwaysTrue,
    };

    Cause cause = Cause::Empty;
    // The characters at fault, where that helps.
    std::u32string detail = {};
};

} // namespace numberyard::algebra
