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
    if (denominator > 0 && parts.isWhole())
        return mixed(static_cast<int>(parts.numerator()), denominator);
    Term text = value;
    if (places == 0 || text.find('/') != std::string::npos)
        return text;
    text += value.isWhole() ? "." : "";
    text.resize(std::max(text.size(), text.find('.') + 1 + static_cast<std::size_t>(places)), '0');
    return text;
}

} // namespace numberyard
