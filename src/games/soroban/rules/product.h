#pragma once

#include "games/soroban/rules/sum.h"

namespace numberyard::soroban {

// 3.70 is 370, with two places.
struct Decimal {
    Value digits = 0;
    int places = 0;

    // With a stop for the point. Empty unless it has 1 to 18 digits.
    static std::optional<Decimal> fromText(std::string_view text);
    [[nodiscard]] std::string text() const;
    // With no zeros at the end of its places.
    [[nodiscard]] Decimal trimmed() const;
    // A half goes up.
    [[nodiscard]] Decimal roundedTo(int most) const;

    bool operator==(const Decimal&) const = default;
};

// A product or a quotient. The beads work it in whole numbers, and the point is placed afterwards.
struct Product {
    // An answer is rounded to so many places, as from kyu 3.
    static constexpr int answerPlaces = 3;

    Decimal first;
    Decimal second;
    bool divides = false;

    // From the record's notation, such as "37×6" or "8.5÷2.8". Empty unless it can be worked.
    static std::optional<Product> fromId(std::string_view id);
    [[nodiscard]] std::string id() const;

    [[nodiscard]] bool hasDecimals() const { return first.places + second.places > 0; }
    // The ones of a product lie so many rods right of the first number's, and those of a quotient left.
    [[nodiscard]] int shift() const { return abacus::rodsFor(second.digits) + 1; }
    // It may be more than any soroban has. The rest are for one that fits, and does not divide by 0.
    [[nodiscard]] int rodsNeeded() const;

    // The first number as it is set. A dividend with decimals gains zeros, until its quotient comes out or
    // has a place to round by.
    [[nodiscard]] Value worked() const { return first.digits * abacus::worthOf(zeros()); }
    // What the beads end on, before any rounding, and what is then left over.
    [[nodiscard]] Decimal found() const;
    [[nodiscard]] Decimal remainder() const;
    [[nodiscard]] Decimal rounded() const { return found().roundedTo(answerPlaces).trimmed(); }
    [[nodiscard]] bool isRounded() const;

    bool operator==(const Product&) const = default;

private:
    [[nodiscard]] int zeros() const;
};

} // namespace numberyard::soroban
