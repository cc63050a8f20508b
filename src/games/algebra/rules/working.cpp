#include "games/algebra/rules/working.h"

#include "games/algebra/rules/parser.h"

#include <algorithm>
#include <numeric>

namespace numberyard::algebra {
namespace {

std::u32string digitsOf(std::int64_t number) {
    const std::string digits = std::to_string(number);
    return {digits.begin(), digits.end()};
}

std::u32string textOf(const Side& side) {
    std::u32string text;
    for (const Term& term : side) {
        const bool negative = term.size < 0;
        if (!text.empty())
            text += negative ? U" - " : U" + ";
        else if (negative)
            text += U'-';
        text += textOf(Term{negative ? -term.size : term.size, term.hasX});
    }
    return text;
}

// At most one term of each kind, in their old order, unless that would open with a minus needlessly.
Side collected(const Side& side) {
    Side result;
    for (const bool hasX : {side.front().hasX, !side.front().hasX}) {
        if (const Fraction total = totalOf(side, hasX); total != 0)
            result.push_back({total, hasX});
    }
    if (result.size() == 2 && result.front().size < 0 && result.back().size > 0)
        std::swap(result.front(), result.back());
    return result.empty() ? Side{Term{}} : result;
}

bool needsCollecting(const Side& side) {
    return collected(side).size() < side.size() || side == Side{{0, true}};
}

class Solver {
public:
    explicit Solver(const Equation& equation) : m_equation(equation), m_sides(equation.sides) {}

    Problem run() {
        const Fraction xs = totalOf(m_sides[0], true) - totalOf(m_sides[1], true);
        const Fraction rest = totalOf(m_sides[1], false) - totalOf(m_sides[0], false);
        if (countOf(&Term::hasX) == 0)
            throw Fault{Fault::Cause::NoUnknown};
        if (xs == 0)
            throw Fault{rest == 0 ? Fault::Cause::AlwaysTrue : Fault::Cause::NoSolution};

        clear();
        if (std::ranges::any_of(m_sides, needsCollecting))
            change(Move::Collect, {}, collected);
        // The side with fewer Xs loses them, so those that are left are positive.
        const std::size_t home = xs > 0 ? 0 : 1;
        cancel({totalOf(m_sides.at(1 - home), true), true});
        cancel({totalOf(m_sides.at(home), false), false});
        if (const std::int64_t parts = totalOf(m_sides.at(home), true).denominator(); parts != 1)
            scale(Move::Multiply, parts, parts);
        if (const Fraction count = totalOf(m_sides.at(home), true); count != 1)
            scale(Move::Divide, count, 1 / count);
        if (home == 1) {
            std::swap(m_sides[0], m_sides[1]);
            write(Move::Swap, {});
        }
        return {{}, m_lines, rest / xs};
    }

private:
    [[nodiscard]] std::ptrdiff_t countOf(const auto& test) const {
        return std::ranges::count_if(m_sides[0], test) + std::ranges::count_if(m_sides[1], test);
    }

    // In X ÷ 5 + 20 = 24 the sum is undone first, which keeps the numbers small.
    [[nodiscard]] bool onlyXIsDivided() const {
        return !m_equation.hadBrackets && !m_equation.hadDecimals && countOf(&Term::hasX) == 1 &&
               countOf([](const Term& term) { return !term.hasX && !term.size.isWhole(); }) == 0;
    }

    [[nodiscard]] bool xStandsAlone() const {
        return m_sides[0].size() == 1 && m_sides[1].size() == 1 &&
               (m_sides[0][0].hasX ? !m_sides[1][0].hasX && m_sides[0][0].size == 1
                                   : m_sides[1][0].size == 1);
    }

    // The least that makes every term whole. Decimals are cleared by a power of ten, as they are taught.
    [[nodiscard]] std::int64_t multiplier() const {
        std::int64_t least = 1;
        for (const Side& side : m_sides) {
            for (const Term& term : side)
                least = Fraction(std::lcm(least, term.size.denominator())).numerator();
        }
        for (std::int64_t power = 1; m_equation.hadDecimals && power < Fraction::largest; power *= 10) {
            if (power % least == 0)
                return power;
        }
        return least;
    }

    // Brackets and decimals cannot be spelt from the rain, so the first line must be rid of them.
    void clear() {
        const std::int64_t by = xStandsAlone() || onlyXIsDivided() ? 1 : multiplier();
        if (m_equation.hadBrackets && by == 1)
            write(Move::Expand, {});
        else if (!m_equation.hadBrackets && (m_equation.hadDecimals ? by == 1 : m_equation.hadProducts))
            write(Move::WorkOut, {});
        if (by > 1)
            scale(m_equation.hadBrackets ? Move::MultiplyAndExpand : Move::Multiply, by, by);
    }

    void cancel(Term term) {
        if (term.size == 0)
            return;
        const Term opposite{-term.size, term.hasX};
        change(term.size > 0 ? Move::Take : Move::Add, term.size > 0 ? term : opposite,
               [opposite](Side side) {
                   side.push_back(opposite);
                   return collected(side);
               });
    }

    void scale(Move move, Fraction by, Fraction factor) {
        change(move, {by}, [factor](Side side) {
            for (Term& term : side)
                term.size = term.size * factor;
            return side;
        });
    }

    void change(Move move, Term by, const auto& each) {
        std::ranges::transform(m_sides, m_sides.begin(), each);
        write(move, by);
    }

    void write(Move move, Term by) {
        m_lines.push_back({move, by, textOf(m_sides[0]).append(U" = ").append(textOf(m_sides[1]))});
    }

    const Equation& m_equation;
    std::array<Side, 2> m_sides;
    std::vector<Line> m_lines;
};

} // namespace

std::variant<Problem, Fault> problemFrom(std::u32string_view text, Point point) {
    if (text.size() > mostCharacters)
        return Fault{Fault::Cause::TooLong};
    return orFault([&] {
        const std::vector<Token> tokens = tokensOf(text, point);
        Problem problem = Solver(parse(tokens)).run();
        problem.equation = textOf(tokens);
        problem.letter = std::ranges::find(tokens, U'X', &Token::kind)->text;
        return problem;
    });
}

std::vector<Line> workingOf(const Equation& equation) {
    return Solver(equation).run().lines;
}

std::u32string textOf(Term term) {
    std::u32string text = term.hasX && term.size.numerator() == 1 ? U"" : digitsOf(term.size.numerator());
    text += term.hasX ? U"X" : U"";
    return term.size.isWhole() ? text : text.append(U" ÷ ").append(digitsOf(term.size.denominator()));
}

std::u32string_view multiplierIn(std::u32string_view line) {
    std::size_t digits = 0;
    for (std::size_t index = 0; index < line.size(); ++index) {
        if (line[index] == U'X' && digits > 0)
            return line.substr(index - digits, digits);
        digits = line[index] >= U'0' && line[index] <= U'9' ? digits + 1 : 0;
    }
    return {};
}

} // namespace numberyard::algebra
