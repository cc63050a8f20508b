#pragma once

#include "games/soroban/rules/product.h"

// A column, a product or a quotient is one long sum on the beads. docs/soroban.md has the methods.
namespace numberyard::soroban {

// Why one number of that sum is added or taken.
struct Stage {
    enum class Kind : std::uint8_t {
        // Of a column. A total that would go below zero borrows, and may come to repay.
        Row,
        Borrow,
        Repay,
        // The multiplicand or the dividend.
        Set,
        Multiply,
        Clear,
        // A digit of the quotient, and its products. One that is too large is lowered.
        Try,
        Take,
        Lower,
        PutBack,
    };

    Kind kind = Kind::Row;
    // The digit of the multiplicand or the quotient that is in hand, and its place there. Or a row.
    int digit = 0;
    int place = 0;
    // The same of the multiplier or the divisor.
    int by = 0;
    int byPlace = 0;
    // What is left of the dividend.
    Value left = 0;

    [[nodiscard]] Value size() const { return static_cast<Value>(digit) * abacus::worthOf(place); }
    [[nodiscard]] Value bySize() const { return static_cast<Value>(by) * abacus::worthOf(byPlace); }

    bool operator==(const Stage&) const = default;
};

// From an empty soroban, with a stage for each operand.
struct Staged {
    Sum sum;
    std::vector<Stage> stages;
};

Staged stagesOf(const Product& product);
// Of numbers that add up to under 17 digits, whatever their signs.
Staged stagesOf(const std::vector<Operand>& column);
std::int64_t totalOf(const std::vector<Operand>& column);

} // namespace numberyard::soroban
