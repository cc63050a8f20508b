#include "games/algebra/rules/parser.h"

#include <algorithm>

namespace numberyard::algebra {
namespace {

using Cause = Fault::Cause;

bool hasX(const Side& side) {
    return std::ranges::any_of(side, &Term::hasX);
}

Side scaled(Side side, Fraction factor) {
    for (Term& term : side)
        term.size = term.size * factor;
    return side;
}

// A product has at most one factor with an X in it. Every other is a single number by the time it
// gets here.
Side times(const Side& left, const Side& right) {
    if (hasX(left) && hasX(right))
        throw Fault{Cause::NotLinear};
    return hasX(right) ? scaled(right, left.front().size) : scaled(left, right.front().size);
}

class Parser {
public:
    explicit Parser(const std::vector<Token>& tokens) : m_tokens(tokens) {}

    Equation run() {
        checkOutline();
        for (Side& side : m_equation.sides) {
            if (peek() == U'=')
                throw Fault{Cause::EmptySide};
            side = sum();
            if (peek() != U'=')
                throw Fault{Cause::UnmatchedBracket, m_tokens[m_at].text};
            ++m_at;
        }
        return m_equation;
    }

private:
    // The end reads as one more equals sign.
    [[nodiscard]] char32_t peek() const { return m_at < m_tokens.size() ? m_tokens[m_at].kind : U'='; }

    bool take(char32_t kind) {
        const bool found = peek() == kind;
        m_at += found ? 1 : 0;
        return found;
    }

    void checkOutline() {
        if (m_tokens.empty())
            throw Fault{Cause::Empty};
        if (const auto equals = std::ranges::count(m_tokens, U'=', &Token::kind); equals != 1)
            throw Fault{equals == 0 ? Cause::NoEquals : Cause::ManyEquals};
        for (const Token& token : m_tokens) {
            if (token.kind != U'X')
                continue;
            if (!m_unknown.empty() && m_unknown != token.text)
                throw Fault{Cause::TwoUnknowns, m_unknown + token.text};
            m_unknown = token.text;
        }
    }

    Side sum() {
        Side side;
        do {
            const bool subtracted = !take(U'+') && take(U'-');
            std::ranges::copy(product(subtracted ? -1 : 1), std::back_inserter(side));
        } while (peek() == U'+' || peek() == U'-');
        return side;
    }

    Side product(Fraction sign) {
        Side result = factor();
        int numbers = hasX(result) ? 0 : 1;
        std::vector<Fraction> divisors;
        while (true) {
            if (take(U'/')) {
                const Side divisor = factor();
                if (hasX(divisor))
                    throw Fault{Cause::NotLinear};
                divisors.push_back(divisor.front().size);
                result = scaled(result, 1 / divisors.back());
            } else if (take(U'*') || continuesWithoutSign()) {
                const Side next = factor();
                numbers += hasX(next) ? 0 : 1;
                result = times(result, next);
            } else {
                break;
            }
        }
        // 3X ÷ 4 is as simple as it gets, but 6X ÷ 4 is not.
        const bool simple = divisors.empty() ||
                            (divisors.size() == 1 && divisors.front() == result.front().size.denominator());
        m_equation.hadProducts = m_equation.hadProducts || numbers > 1 || !simple;
        return scaled(result, sign);
    }

    // 2X, 2(X + 1) and (X + 1)2, but not 2 3, nor X2, which may have lost its raised 2.
    [[nodiscard]] bool continuesWithoutSign() const {
        if (peek() == U'n' && m_tokens[m_at - 1].kind != U')')
            throw Fault{Cause::MissingSign, m_tokens[m_at].text};
        return peek() == U'n' || peek() == U'X' || peek() == U'(';
    }

    Side factor() {
        const bool negative = take(U'-');
        m_equation.hadProducts = m_equation.hadProducts || negative;
        Side base = operand();
        if (take(U'^'))
            base = raised(base, exponent());
        return scaled(base, negative ? -1 : 1);
    }

    Fraction exponent() {
        const bool negative = take(U'-');
        const Side power = operand();
        if (hasX(power))
            throw Fault{Cause::NotLinear};
        if (peek() == U'^')
            throw Fault{Cause::BadPower};
        return negative ? -power.front().size : power.front().size;
    }

    Side raised(const Side& base, Fraction power) {
        if (hasX(base) && power != 1)
            throw Fault{Cause::NotLinear};
        if (!power.isWhole() || power < 1 || power > mostPower)
            throw Fault{Cause::BadPower};
        m_equation.hadProducts = true;
        Side result = base;
        for (int done = 1; done < power; ++done)
            result = times(result, base);
        return result;
    }

    Side operand() {
        if (peek() != U'n' && peek() != U'X' && peek() != U'(') {
            const bool atStart = m_at == 0 || m_tokens[m_at - 1].kind == U'=';
            const Token& near = m_tokens[atStart ? m_at : m_at - 1];
            throw Fault{atStart && near.kind == U')' ? Cause::UnmatchedBracket : Cause::MissingOperand,
                        near.text};
        }
        const Token& token = m_tokens[m_at++];
        m_equation.hadDecimals = m_equation.hadDecimals || token.decimal;
        if (token.kind == U'(')
            return bracketed(token.text.front());
        // A mixed number has to be written another way.
        m_equation.hadProducts = m_equation.hadProducts || (!token.decimal && !token.value.isWhole());
        return {token.kind == U'X' ? Term{1, true} : Term{token.value}};
    }

    Side bracketed(char32_t opening) {
        if (++m_depth > mostDepth)
            throw Fault{Cause::TooDeep};
        Side inside = sum();
        const char32_t closing = std::u32string_view(U")]}")[std::u32string_view(U"([{").find(opening)];
        if (!take(U')') || m_tokens[m_at - 1].text.front() != closing)
            throw Fault{Cause::UnmatchedBracket, {opening}};
        --m_depth;
        if (hasX(inside)) {
            m_equation.hadBrackets = m_equation.hadBrackets || inside.size() > 1;
            m_equation.hadProducts = m_equation.hadProducts || inside.front().size != 1;
            m_brackets += inside.size() > 1 ? 1 : 0;
            for (Term& term : inside)
                term = {term.size, term.hasX, inside.size() > 1 ? m_brackets : 0, term.size};
            return inside;
        }
        Fraction total;
        for (const Term& term : inside)
            total = total + term.size;
        m_equation.hadProducts = m_equation.hadProducts || inside.size() > 1 || total < 0;
        return {{total}};
    }

    const std::vector<Token>& m_tokens;
    std::size_t m_at = 0;
    int m_depth = 0;
    int m_brackets = 0;
    std::u32string m_unknown;
    Equation m_equation;
};

} // namespace

Equation parse(const std::vector<Token>& tokens) {
    return Parser(tokens).run();
}

} // namespace numberyard::algebra
