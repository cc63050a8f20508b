#pragma once

#include "core/fraction.h"

#include <array>
#include <vector>

namespace numberyard::algebra {

// A number, or that many Xs.
struct Term {
    Fraction size;
    bool hasX = false;
    // Which bracket it came out of, from 1, and its size in there. The slips with brackets need them.
    int bracket = 0;
    Fraction inside = {};

    bool operator==(const Term& other) const { return size == other.size && hasX == other.hasX; }
};

// Terms added together, in the order that they are written.
using Side = std::vector<Term>;

// Of the Xs, or of the numbers.
inline Fraction totalOf(const Side& side, bool hasX) {
    Fraction total;
    for (const Term& term : side)
        total = total + (term.hasX == hasX ? term.size : 0);
    return total;
}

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
        UnclearGrouping,
        TwoReadings,
        Recurring,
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
