#include "games/soroban/rules/product.h"

#include <algorithm>

namespace numberyard::soroban {
namespace {

constexpr std::string_view timesSign = "×";
constexpr std::string_view divideSign = "÷";

} // namespace

std::optional<Decimal> Decimal::fromText(std::string_view text) {
    Decimal number;
    int count = 0;
    bool pointed = false;
    for (const char letter : text) {
        if (letter == '.' && !pointed) {
            pointed = true;
            continue;
        }
        if (letter < '0' || letter > '9' || ++count > abacus::mostRods)
            return std::nullopt;
        number.digits = (10 * number.digits) + static_cast<Value>(letter - '0');
        number.places += pointed ? 1 : 0;
    }
    return count > 0 ? std::optional(number) : std::nullopt;
}

std::string Decimal::text() const {
    std::string written = std::to_string(digits);
    if (places == 0)
        return written;
    const auto after = static_cast<std::size_t>(places);
    written.insert(0, std::max(written.size(), after + 1) - written.size(), '0');
    return written.insert(written.size() - after, 1, '.');
}

Decimal Decimal::trimmed() const {
    return places > 0 && digits % 10 == 0 ? Decimal{digits / 10, places - 1}.trimmed() : *this;
}

Decimal Decimal::roundedTo(int most) const {
    if (places <= most)
        return *this;
    return places == most + 1 ? Decimal{(digits + 5) / 10, most}
                              : Decimal{digits / 10, places - 1}.roundedTo(most);
}

std::optional<Product> Product::fromId(std::string_view id) {
    const bool dividing = id.find(divideSign) != std::string_view::npos;
    const std::string_view sign = dividing ? divideSign : timesSign;
    const std::size_t at = id.find(sign);
    if (at == std::string_view::npos)
        return std::nullopt;
    const std::optional<Decimal> left = Decimal::fromText(id.substr(0, at));
    const std::optional<Decimal> right = Decimal::fromText(id.substr(at + sign.size()));
    if (!left || !right || (dividing && right->digits == 0))
        return std::nullopt;
    const Product product{*left, *right, dividing};
    return product.rodsNeeded() <= abacus::mostRods ? std::optional(product) : std::nullopt;
}

std::string Product::id() const {
    return first.text().append(divides ? divideSign : timesSign).append(second.text());
}

int Product::zeros() const {
    if (!divides || !hasDecimals())
        return 0;
    int count = 0;
    for (Value left = first.digits % second.digits;; left = 10 * left % second.digits, ++count) {
        const int places = first.places + count - second.places;
        if (places > answerPlaces || (places >= 0 && left == 0))
            return count;
    }
}

int Product::rodsNeeded() const {
    const int length = abacus::rodsFor(first.digits) + zeros();
    if (!divides)
        return length + shift();
    if (length > abacus::mostRods)
        return length + 1;
    return std::max(length, abacus::rodsFor(found().digits) + shift());
}

Decimal Product::found() const {
    if (divides)
        return {worked() / second.digits, first.places + zeros() - second.places};
    return {first.digits * second.digits, first.places + second.places};
}

Decimal Product::remainder() const {
    return divides ? Decimal{worked() % second.digits, first.places + zeros()} : Decimal{};
}

bool Product::isRounded() const {
    return hasDecimals() && (remainder().digits > 0 || rounded() != found().trimmed());
}

} // namespace numberyard::soroban
