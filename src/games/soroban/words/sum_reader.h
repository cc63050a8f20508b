#pragma once

#include "games/soroban/rules/product.h"

#include <QString>

// Sums and numbers as people type and paste them: with spaces, digit grouping, any dash for a minus
// and any script's digits.
namespace numberyard::soroban {

inline constexpr qsizetype mostSumCharacters = 600;

struct Reading {
    Sum sum;
    // Why the text cannot be used, in plain words. Empty if it can.
    QString refusal;
    // In place of the sum.
    std::optional<Product> product = {};
};

// Two numbers or more, or a product or a quotient of two, which can be worked on that many rods.
Reading readSum(const QString& text, int rods);
// One number, as the start of a sum with nothing more to it.
Reading readNumber(const QString& text, int rods);

} // namespace numberyard::soroban
