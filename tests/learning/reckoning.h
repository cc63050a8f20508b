#pragma once

#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// A second reader of the registry's notation. It shares no code with the product, not even its fractions.
namespace numberyard::test::reckoning {

inline void require(bool holds, const char* fault) {
    if (!holds)
        throw std::runtime_error(fault);
}

struct Exact {
    std::int64_t top = 0;
    std::int64_t bottom = 1;

    Exact(std::int64_t numerator = 0) : top(numerator) {}
    Exact(std::int64_t numerator, std::int64_t denominator) : top(numerator), bottom(denominator) {
        if (bottom == 1)
            return;
        require(bottom != 0, "it divides by zero");
        const std::int64_t common = std::gcd(top, bottom) * (bottom < 0 ? -1 : 1);
        top /= common;
        bottom /= common;
    }

    [[nodiscard]] bool isWhole() const { return bottom == 1; }
    [[nodiscard]] Exact size() const { return top < 0 ? Exact(-top, bottom) : *this; }
    [[nodiscard]] std::string text() const {
        return std::to_string(top) + (isWhole() ? "" : '/' + std::to_string(bottom));
    }

    friend Exact operator+(Exact a, Exact b) {
        return {(a.top * b.bottom) + (b.top * a.bottom), a.bottom * b.bottom};
    }
    friend Exact operator-(Exact a, Exact b) {
        return {(a.top * b.bottom) - (b.top * a.bottom), a.bottom * b.bottom};
    }
    friend Exact operator*(Exact a, Exact b) { return {a.top * b.top, a.bottom * b.bottom}; }
    friend Exact operator/(Exact a, Exact b) { return {a.top * b.bottom, a.bottom * b.top}; }
    friend bool operator<(Exact a, Exact b) { return a.top * b.bottom < b.top * a.bottom; }
    friend bool operator<=(Exact a, Exact b) { return !(b < a); }
    friend bool operator==(Exact a, Exact b) { return a.top == b.top && a.bottom == b.bottom; }
};

inline bool divides(Exact part, Exact whole) {
    return part != 0 && (whole / part).isWhole();
}

// Halfway goes up.
inline bool roundsTo(Exact number, Exact unit, Exact rounded) {
    return divides(unit, rounded) && rounded - (unit / 2) <= number && number < rounded + (unit / 2);
}

// What a statement cannot say by itself.
struct Known {
    Exact a = {};
    Exact b = {};
    // What "~" rounds to.
    Exact unit = 1;
};

// It reads letter by letter, and throws at what it does not know.
class Reader {
public:
    explicit Reader(std::string_view text, Known known = {})
        : m_at(text.data()), m_end(text.data() + text.size()), m_known(known) {}

    [[nodiscard]] bool isDone() const { return m_at == m_end; }

    // Every line of it.
    bool holds() {
        bool all = line();
        while (took(" ; "))
            all = line() && all;
        require(isDone(), "the notation cannot be read to its end");
        return all;
    }

    Exact sum() {
        for (Exact value = product();;) {
            if (took(" + "))
                value = value + product();
            else if (took(" - "))
                value = value - product();
            else
                return value;
        }
    }

    // Moves to the start of the next number, if there is one.
    bool findNumber() {
        while (!isDone() && !isDigit(m_at) && (*m_at != '-' || !isDigit(m_at + 1)))
            ++m_at;
        return !isDone();
    }

    Exact number() {
        const bool negative = took("-");
        Exact value = decimal();
        if (took("_")) {
            const Exact top = decimal();
            require(took("/"), "a mixed number has no fraction");
            value = value + (top / decimal());
        } else if (took("/")) {
            value = value / decimal();
        }
        if (took("^2"))
            value = value * value;
        if (took("%"))
            value = value / 100;
        return negative ? 0 - value : value;
    }

private:
    bool line() {
        Exact left = sum();
        if (took(" , "))
            return goesOnEvenly(left);
        if (took(" ~ "))
            return roundsTo(left, m_known.unit, sum());
        bool all = true;
        do {
            const bool less = took(" < ");
            const bool more = !less && took(" > ");
            require(less || more || took(" = "), "it states nothing");
            const Exact divisor = m_divisor;
            Exact right = sum();
            if (took(" r ")) {
                const Exact over = number();
                all = all && right.isWhole() && 0 <= over && over < divisor;
                right = right + (over / divisor);
            }
            all = all && (left < right) == less && (right < left) == more;
            left = right;
        } while (!isDone() && m_at[1] != ';');
        return all;
    }

    bool goesOnEvenly(Exact first) {
        Exact last = number();
        const Exact step = last - first;
        bool even = step != 0;
        while (took(" , ")) {
            const Exact next = number();
            even = even && next - last == step;
            last = next;
        }
        return even;
    }

    Exact product() {
        for (Exact value = single();;) {
            if (took(" * ") || took(" of ")) {
                value = value * single();
            } else if (took(" : ") || took(" to ")) {
                m_divisor = single();
                value = value / m_divisor;
            } else {
                return value;
            }
        }
    }

    Exact single() {
        if (isDigit(m_at) || (!isDone() && *m_at == '-')) {
            const Exact value = number();
            return m_end - m_at > 1 && m_at[1] >= 'c' && m_at[1] <= 'm' ? value * measure() : value;
        }
        if (took("( ")) {
            const Exact value = sum();
            require(took(" )"), "a bracket is left open");
            return value;
        }
        if (took("a"))
            return m_known.a;
        require(took("b"), "a number is missing");
        return m_known.b;
    }

    // In metres, grams or litres.
    Exact measure() {
        if (took(" km") || took(" kg"))
            return 1000;
        if (took(" mm") || took(" ml"))
            return {1, 1000};
        if (took(" cm"))
            return {1, 100};
        require(took(" m") || took(" g") || took(" l"), "the unit is unknown");
        return 1;
    }

    Exact decimal() {
        require(isDigit(m_at), "a digit is missing");
        std::int64_t digits = 0;
        std::int64_t scale = 1;
        for (; isDigit(m_at); ++m_at)
            digits = (10 * digits) + (*m_at - '0');
        for (const bool point = took("."); point && isDigit(m_at); ++m_at, scale *= 10)
            digits = (10 * digits) + (*m_at - '0');
        return {digits, scale};
    }

    [[nodiscard]] bool isDigit(const char* place) const {
        return place != m_end && *place >= '0' && *place <= '9';
    }

    bool took(const char* word) {
        const char* place = m_at;
        for (; *word != 0; ++word, ++place) {
            if (place == m_end || *place != *word)
                return false;
        }
        m_at = place;
        return true;
    }

    const char* m_at;
    const char* m_end;
    Known m_known;
    Exact m_divisor = 1;
};

inline bool isTrue(std::string_view statement, Known known = {}) {
    return Reader(statement, known).holds();
}

inline Exact worthOf(std::string_view expression) {
    Reader reader(expression);
    const Exact value = reader.sum();
    require(reader.isDone(), "it is not a number");
    return value;
}

inline std::vector<Exact> numbersIn(std::string_view text) {
    std::vector<Exact> numbers;
    for (Reader reader(text); reader.findNumber();)
        numbers.push_back(reader.number());
    return numbers;
}

inline bool isAmong(Exact number, const std::vector<Exact>& numbers) {
    const Exact* each = numbers.data();
    const Exact* const end = each + numbers.size();
    while (each != end && *each != number)
        ++each;
    return each != end;
}

} // namespace numberyard::test::reckoning
