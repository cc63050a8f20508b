#include "learning/figure.h"

#include <algorithm>

namespace numberyard {

int Figure::rows() const {
    return amounts.empty() ? 1 : 1 + std::ranges::max(amounts, {}, &Amount::row).row;
}

Fraction Figure::totalOf(int row) const {
    Fraction total;
    for (const Amount& amount : amounts)
        total = total + (amount.row == row ? amount.total() : 0);
    return total;
}

Term Figure::written(Fraction value) const {
    if (denominator == 100)
        return say("#%", value * 100);
    const Fraction parts = value * denominator;
    return denominator > 0 && parts.isWhole() ? mixed(static_cast<int>(parts.numerator()), denominator)
                                              : Term(value);
}

} // namespace numberyard
