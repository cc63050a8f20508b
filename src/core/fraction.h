#pragma once

// <string> brings <compare>, which the moc of Qt 6.4 cannot read as the first standard header.
#include <cstdint>
#include <stdexcept>
#include <string>

namespace numberyard {

// An exact number in its lowest terms. Arithmetic that leaves the range throws, and never wraps.
class Fraction {
public:
    // For the numerator and the denominator. Two such multiply, and two products add, within 64 bits.
    static constexpr std::int64_t largest = 999999999;

    struct TooLarge : std::overflow_error {
        TooLarge() : std::overflow_error("a fraction is too large") {}
    };

    struct DivisionByZero : std::domain_error {
        DivisionByZero() : std::domain_error("a fraction was divided by zero") {}
    };

    Fraction() = default;
    Fraction(std::int64_t numerator, std::int64_t denominator = 1);

    [[nodiscard]] std::int64_t numerator() const { return m_numerator; }
    // Always positive.
    [[nodiscard]] std::int64_t denominator() const { return m_denominator; }
    [[nodiscard]] bool isWhole() const { return m_denominator == 1; }
    // "4" or "-7/5".
    [[nodiscard]] std::string text() const;

    Fraction operator-() const { return {-m_numerator, m_denominator}; }
    friend Fraction operator+(Fraction left, Fraction right);
    friend Fraction operator-(Fraction left, Fraction right) { return left + -right; }
    friend Fraction operator*(Fraction left, Fraction right);
    friend Fraction operator/(Fraction left, Fraction right);

    bool operator==(const Fraction&) const = default;
    std::strong_ordering operator<=>(const Fraction& other) const;

private:
    std::int64_t m_numerator = 0;
    std::int64_t m_denominator = 1;
};

} // namespace numberyard
