#include "games/algebra/rules/step.h"

#include "games/algebra/rules/pans.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>

namespace numberyard::algebra {
namespace {

Side termsOf(const Equation& equation) {
    Side terms = equation.sides[0];
    terms.insert(terms.end(), equation.sides[1].begin(), equation.sides[1].end());
    return terms;
}

std::ptrdiff_t countOf(const Written& line, char32_t kind) {
    return std::ranges::count(line.tokens, kind, &Token::kind);
}

std::set<std::int64_t> denominatorsOf(const Equation& equation) {
    std::set<std::int64_t> denominators;
    for (const Term& term : termsOf(equation))
        denominators.insert(term.size.denominator());
    return denominators;
}

// As they are written: 23X ÷ 253 has 253.
std::set<std::int64_t> divisorsOf(const Written& line) {
    std::set<std::int64_t> divisors;
    for (std::size_t index = 1; index < line.tokens.size(); ++index) {
        if (line.tokens[index - 1].kind == U'/')
            divisors.insert(line.tokens[index].value.numerator());
    }
    return divisors;
}

// The Xs are alone on one side, and there are none on the other.
bool isSeparated(const Pans& pans) {
    const auto homeAt = [&](std::size_t side) {
        return pans.at(side).units == 0 && pans.at(1 - side).xs == 0;
    };
    return homeAt(0) || homeAt(1);
}

int minusXsIn(const Pans& pans) {
    return int{pans[0].xs < 0} + int{pans[1].xs < 0};
}

// What is left to undo, however the line is written. The first part matters most.
auto distanceOf(const Equation& equation) {
    const Pans pans = pansOf(equation);
    return std::tuple(termsIn(equation), !isSeparated(pans), minusXsIn(pans),
                      magnitudeOf(pans[0].xs - pans[1].xs) != 1);
}

// What is left to work out on each side.
auto clutterOf(const Written& line) {
    std::size_t turns = 0;
    for (const Side& side : line.equation.sides) {
        for (std::size_t index = 1; index < side.size(); ++index)
            turns += side[index].hasX == side[index - 1].hasX ? 0 : 1;
    }
    std::int64_t sizes = 0;
    for (const Token& token : line.tokens)
        sizes += token.value.numerator();
    const auto mixed = [](const Token& token) { return token.decimal || !token.value.isWhole(); };
    return std::tuple(std::ranges::count_if(line.tokens, mixed), countOf(line, U'n'), line.tokens.size(),
                      turns, sizes);
}

// The terms in brackets that something outside has yet to multiply.
std::ptrdiff_t awaitingIn(const Equation& equation) {
    return std::ranges::count_if(termsOf(equation), [](const Term& term) {
        return term.bracket != 0 && magnitudeOf(term.size) != magnitudeOf(term.inside);
    });
}

// X ÷ 2 + 6 ÷ 2 = 14 ÷ 2
bool isOverOneDivisor(const Written& line) {
    return divisorsOf(line).size() == 1 && countOf(line, U'/') == std::ssize(termsOf(line.equation));
}

// Each side is worth what it was.
std::optional<Step> simplifying(const Written& before, const Written& after) {
    if (countOf(after, U'(') < countOf(before, U'(') ||
        awaitingIn(after.equation) < awaitingIn(before.equation))
        return Step{before.equation.hadBrackets ? Move::Expand : Move::WorkOut};
    if (isOverOneDivisor(after) && !isOverOneDivisor(before) && denominatorsOf(before.equation).size() > 1)
        return Step{Move::WorkOut};
    if (countOf(after, U'X') < countOf(before, U'X'))
        return Step{Move::Collect};
    if (denominatorsOf(after.equation).size() < denominatorsOf(before.equation).size() ||
        divisorsOf(after).size() < divisorsOf(before).size())
        return Step{Move::WorkOut};
    if (countOf(after, U'(') > countOf(before, U'(') || countOf(after, U'X') > countOf(before, U'X') ||
        clutterOf(after) >= clutterOf(before))
        return std::nullopt;
    return Step{termsOf(after.equation).size() < termsOf(before.equation).size() ? Move::Collect
                                                                                 : Move::WorkOut};
}

Step adding(const Pan& change) {
    if (change.xs != 0 && change.units != 0)
        return {};
    const Fraction size = change.xs + change.units;
    return {size < 0 ? Move::Take : Move::Add, {magnitudeOf(size), change.xs != 0}};
}

// Adding is a step where it takes a term away, unless the terms are sorted already.
bool cancels(const Equation& before, const Pan& change) {
    const auto isTerm = [&](Term part) {
        return part.size == 0 || std::ranges::any_of(before.sides, [&](const Side& side) {
                   return std::ranges::count(side, part) > 0 || totalOf(side, part.hasX) == part.size;
               });
    };
    const Pans pans = pansOf(before);
    return (!isSeparated(pans) || minusXsIn(pans) > 0) && isTerm({-change.xs, true}) &&
           isTerm({-change.units});
}

Step scaling(Fraction factor) {
    if (factor.isWhole() || !(1 / factor).isWhole())
        return {Move::Multiply, {factor}};
    return {Move::Divide, {1 / factor}};
}

// Scaling is a step where it clears a denominator or a bracket, takes out a common factor, or leaves one X.
bool tidies(const Written& before, const Written& after, Fraction factor) {
    const Side terms = termsOf(before.equation);
    const auto clears = [&](const Term& term) {
        return !term.size.isWhole() && (term.size * factor).isWhole();
    };
    const auto leavesOne = [&](const Term& term) {
        return term.bracket != 0 ? term.size * factor == term.inside : term.hasX && term.size * factor == 1;
    };
    const auto divides = [&](const Term& term) {
        return (term.size * factor).denominator() <= term.size.denominator();
    };
    return std::ranges::any_of(terms, clears) || std::ranges::any_of(terms, leavesOne) ||
           (magnitudeOf(factor) < 1 && std::ranges::all_of(terms, divides)) ||
           countOf(after, U'/') < countOf(before, U'/');
}

// `now` is the second line's pans, either way round.
std::optional<Step> oneMove(const Written& before, const Written& after, const Pans& now, bool nearer) {
    const Pans was = pansOf(before.equation);
    const Pan change = now[0] - was[0];
    if (now == was)
        return simplifying(before, after);
    if (change == now[1] - was[1])
        return nearer || cancels(before.equation, change) ? std::optional(adding(change)) : std::nullopt;
    const Fraction factor = (now[0].xs - now[1].xs) / (was[0].xs - was[1].xs);
    if (now == Pans{was[0] * factor, was[1] * factor} && (nearer || tidies(before, after, factor)))
        return scaling(factor);
    return std::nullopt;
}

} // namespace

int termsIn(const Equation& equation) {
    int terms = 0;
    for (const Pan& pan : pansOf(equation))
        terms += int{pan.xs != 0} + int{pan.units != 0};
    return terms;
}

std::optional<Step> stepBetween(const Written& before, const Written& after) {
    const bool nearer = distanceOf(after.equation) < distanceOf(before.equation);
    const Pans was = pansOf(before.equation);
    const Pans now = pansOf(after.equation);
    for (const Pans& way : {now, swapped(now)}) {
        if (const std::optional<Step> step = oneMove(before, after, way, nearer))
            return step;
    }
    if (swapped(now) == was && was[0].xs == 0)
        return Step{Move::Swap};
    return nearer ? std::optional(Step{}) : std::nullopt;
}

} // namespace numberyard::algebra
