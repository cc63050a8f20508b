#include "games/algebra/rules/method.h"

#include "core/random.h"
#include "games/algebra/rules/pans.h"
#include "games/algebra/rules/parser.h"

#include <algorithm>
#include <numeric>

namespace numberyard::algebra {
namespace {

Operation removing(const Statement& statement, const Part& part, int on) {
    return {part.size > 0 ? Operation::Verb::Take : Operation::Verb::Add, part.sized(magnitudeOf(part.size)),
            statement.decimals, on};
}

// How many more of that kind the left side has.
Fraction surplusOf(const Statement& statement, const Part& kind) {
    Fraction surplus;
    for (int sign = 1; const Sum& sum : statement.sides) {
        for (const Part& part : sum)
            surplus = surplus + (part.isLike(kind) ? part.size * sign : 0);
        sign = -sign;
    }
    return surplus;
}

// Brackets, like terms, and letters that are the same on both sides.
std::optional<Operation> tidyingOf(const Statements& statements, int on) {
    const Statement& statement = statements.at(static_cast<std::size_t>(on));
    Fraction least = 1;
    bool overABar = false;
    for (const Sum& sum : statement.sides) {
        for (const Part& part : sum) {
            least = std::lcm(least.numerator(), part.size.denominator());
            overABar = overABar || (part.isBracket() && !part.size.isWhole());
        }
    }
    if (overABar && !statement.decimals)
        return Operation{Operation::Verb::Multiply, Part{least}, false, on};
    if (hasBracket(statement) || hasLikeTerms(statement))
        return rewritingOf(statements, on);
    for (const Part& part : statement.sides[0]) {
        if (!part.isNumber() && surplusOf(statement, part) == 0)
            return removing(statement, part, on);
    }
    return std::nullopt;
}

// Of a tidy statement that has the letter.
Operation isolating(const Statements& statements, int on, char letter) {
    const Statement& statement = statements.at(static_cast<std::size_t>(on));
    const auto has = [letter](const Part& part) { return part.holds(letter); };
    const auto left = std::ranges::find_if(statement.sides[0], has);
    const auto right = std::ranges::find_if(statement.sides[1], has);
    const bool onLeft = left != statement.sides[0].end();
    // The side with fewer loses them, so those that are left are positive.
    if (onLeft && right != statement.sides[1].end())
        return removing(statement, left->size < right->size ? *left : *right, on);
    const Sum& home = statement.sides.at(onLeft ? 0 : 1);
    const Part& sought = onLeft ? *left : *right;
    if (home.size() == 1)
        return undoingOf(statements, on, onLeft ? 0 : 1, 0).value_or(Operation{});
    return removing(statement,
                    *std::ranges::find_if(home, [&](const Part& part) { return &part != &sought; }), on);
}

// One letter is made to match, with as little multiplying as can be, and is then added or taken away.
Operation eliminating(const Statements& pair) {
    const auto ratioOf = [&](const char* letter) {
        return surplusOf(pair[1], {1, letter}) / surplusOf(pair[0], {1, letter});
    };
    const auto costOf = [&](const char* letter) {
        const Fraction ratio = magnitudeOf(ratioOf(letter));
        return std::pair(int{ratio.numerator() != 1} + int{ratio.denominator() != 1},
                         ratio.numerator() * ratio.denominator());
    };
    const bool losesX = costOf("X") < costOf("y");
    const Fraction ratio = ratioOf(losesX ? "X" : "y");
    if (const std::int64_t times = magnitudeOf(ratio).numerator(); times != 1)
        return {Operation::Verb::Multiply, Part{times}, false, 0};
    if (!ratio.isWhole())
        return {Operation::Verb::Multiply, Part{ratio.denominator()}, false, 1};
    const Part kept{1, losesX ? "y" : "X"};
    return {.verb = ratio > 0 ? Operation::Verb::Take : Operation::Verb::Add,
            .on = surplusOf(pair[0], kept) >= surplusOf(pair[1], kept) ? 0 : 1};
}

bool isSettled(const Statement& statement, bool ofAPair) {
    const std::string letters = lettersOf(statement);
    if (hasLikeTerms(statement) || letters.empty())
        return !hasLikeTerms(statement) && !hasBracket(statement);
    // Only a formula ends with a bracket, or with a second letter.
    if (letters.size() == 1)
        return homeOf(statement, letters.front()) && !hasBracket(statement);
    return !ofAPair && homeOf(statement, 'X');
}

// Small whole numbers for a formula's other letters, which make its subject one too if any do.
Values sampleFor(const Statement& formula, const Sum& value) {
    Random random(1);
    Values values;
    for (int tries = 0; tries < 500; ++tries) {
        for (const char letter : lettersOf(formula))
            values[letter] = random.between(2, 6 + (tries / 10));
        values['X'] = worthOf(value, values);
        if (values['X'].isWhole() && values['X'] > 1)
            break;
    }
    return values;
}

} // namespace

bool isFinished(const Statements& statements) {
    return std::ranges::all_of(statements,
                               [&](const Statement& each) { return isSettled(each, statements.size() > 1); });
}

Operation nextMoveFor(const Statements& statements, int chosen) {
    if (statements.size() == 1) {
        const std::optional<Operation> tidying = tidyingOf(statements, 0);
        return tidying ? *tidying : isolating(statements, 0, 'X');
    }
    for (const int on : {chosen, 1 - chosen}) {
        if (const std::optional<Operation> tidying = tidyingOf(statements, on))
            return *tidying;
    }
    for (const int on : {chosen, 1 - chosen}) {
        const Statement& statement = statements.at(static_cast<std::size_t>(on));
        if (const std::string letters = lettersOf(statement);
            letters.size() == 1 && !isSettled(statement, true))
            return isolating(statements, on, letters.front());
    }
    const std::optional<Operation> substituting = rewritingOf(statements, chosen);
    return substituting ? *substituting : eliminating(statements);
}

std::optional<Route> routeFrom(Statements statements, int chosen) {
    constexpr std::size_t longest = 30;
    const auto found = orFault([&] {
        Route route;
        while (!isFinished(statements)) {
            if (route.moves.size() == longest)
                throw Fault{Fault::Cause::TooLong};
            const Operation& move = route.moves.emplace_back(nextMoveFor(statements, chosen));
            chosen = move.on;
            // By way of its notation, as a pupil's line goes, since that decides what is a decimal.
            const std::optional<Statement> line = statementIn(notationOf(after(statements, move)));
            if (!line)
                throw Fault{Fault::Cause::TooLarge};
            statements.at(static_cast<std::size_t>(move.on)) = route.lines.emplace_back(*line);
        }
        route.end = statements;
        return route;
    });
    return found.index() == 0 ? std::optional(std::get<Route>(found)) : std::nullopt;
}

Values witnessFor(const Statements& end) {
    Values values;
    for (const Statement& statement : end) {
        const std::string letters = lettersOf(statement);
        if (letters.empty())
            return {{'X', 5}};
        const std::size_t home = homeOf(statement, letters.front()).value_or(0);
        const Sum& value = statement.sides.at(1 - home);
        if (letters.size() > 1)
            return sampleFor(statement, value);
        const Relation relation = home == 0 ? statement.relation : turned(statement.relation);
        const int beyond = int{relation == Relation::Greater || relation == Relation::AtLeast} -
                           int{relation == Relation::Less || relation == Relation::AtMost};
        values[letters.front()] = worthOf(value, {}) + beyond;
    }
    return values;
}

} // namespace numberyard::algebra
