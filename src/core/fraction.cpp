#include "core/fraction.h"

#include <limits>
#include <numeric>

namespace numberyard {

Fraction::Fraction(std::int64_t numerator, std::int64_t denominator) {
    if (denominator == 0)
        throw DivisionByZero();
    // The one value that has no negative.
    constexpr std::int64_t lowest = std::numeric_limits<std::int64_t>::min();
    if (numerator == lowest || denominator == lowest)
        throw TooLarge();
    const std::int64_t common = std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
    m_numerator = numerator / common;
    m_denominator = denominator / common;
    if (m_numerator > largest || m_numerator < -largest || m_denominator > largest)
        throw TooLarge();
}

std::string Fraction::text() const {
    std::string text = std::to_string(m_numerator);
    return isWhole() ? text : text.append("/").append(std::to_string(m_denominator));
}

Fraction operator+(Fraction left, Fraction right) {
    return {(left.m_numerator * right.m_denominator) + (right.m_numerator * left.m_denominator),
            left.m_denominator * right.m_denominator};
}

Fraction operator*(Fraction left, Fraction right) {
    return {left.m_numerator * right.m_numerator, left.m_denominator * right.m_denominator};
}

Fraction operator/(Fraction left, Fraction right) {
    return {left.m_numerator * right.m_denominator, left.m_denominator * right.m_numerator};
}

std::strong_ordering Fraction::operator<=>(const Fraction& other) const {
    return m_numerator * other.m_denominator <=> other.m_numerator * m_denominator;
}

} // namespace numberyard
