#pragma once

#include "games/algebra/rules/equation.h"

namespace numberyard::algebra {

// What one side of an equation comes to.
struct Pan {
    Fraction xs;
    Fraction units;

    static Pan of(const Side& side) { return {totalOf(side, true), totalOf(side, false)}; }
    static Pan of(const Term& term) { return of(Side{term}); }

    [[nodiscard]] Fraction weightAt(Fraction x) const { return (xs * x) + units; }
    Pan operator+(const Pan& other) const { return {xs + other.xs, units + other.units}; }
    Pan operator-(const Pan& other) const { return {xs - other.xs, units - other.units}; }
    Pan operator*(Fraction factor) const { return {xs * factor, units * factor}; }
    bool operator==(const Pan&) const = default;
};

using Pans = std::array<Pan, 2>;

inline Pans pansOf(const Equation& equation) {
    return {Pan::of(equation.sides[0]), Pan::of(equation.sides[1])};
}

inline Pans swapped(const Pans& pans) {
    return {pans[1], pans[0]};
}

inline Fraction magnitudeOf(Fraction value) {
    return value < 0 ? -value : value;
}

} // namespace numberyard::algebra
