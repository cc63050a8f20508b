#include "games/algebra/rules/operation.h"

#include "games/algebra/rules/pans.h"

#include <algorithm>

namespace numberyard::algebra {
namespace {

using Verb = Operation::Verb;

constexpr std::string_view verbSigns = "+-*/";

// It joins the term that it cancels, or else the first of its kind.
Sum plus(Sum sum, const Part& part) {
    const auto isLike = [&](const Part& other) { return part.isLike(other); };
    auto like =
        std::ranges::find_if(sum, [&](const Part& each) { return isLike(each) && each.size == -part.size; });
    if (like == sum.end())
        like = std::ranges::find_if(sum, isLike);
    if (like == sum.end())
        sum.push_back(part);
    else
        like->size = like->size + part.size;
    std::erase_if(sum, [](const Part& each) { return each.size == 0; });
    return sum;
}

Part productOf(Part part, const Part& by) {
    const auto join = [](const std::string& letters, std::string& joined, std::string& cancelled) {
        for (const char letter : letters) {
            const std::size_t place = cancelled.find(letter);
            place == std::string::npos ? joined.push_back(letter) : void(cancelled.erase(place, 1));
        }
    };
    part.size = part.size * by.size;
    join(by.above, part.above, part.below);
    join(by.below, part.below, part.above);
    return part;
}

// A bracket with nothing before it is not written.
void append(Sum& sum, const Part& part) {
    if (part.isBracket() && part.size == 1 && part.above.empty() && part.below.empty())
        sum.insert(sum.end(), part.inside.begin(), part.inside.end());
    else if (part.size != 0)
        sum.push_back(part);
}

Sum multiplied(const Sum& sum, const Part& by) {
    Sum result;
    for (const Part& part : sum)
        append(result, productOf(part, by));
    return result;
}

// The far side of a formula goes over one bar, as a book would print it.
Sum divided(const Sum& sum, const Part& by, bool formula) {
    const Part inverse{1 / by.size, by.below, by.above};
    Sum each = multiplied(sum, inverse);
    const auto isWhole = [](const Part& part) { return part.size.isWhole() && part.below.empty(); };
    if (!formula || sum.size() < 2 || holds(sum, 'X') || std::ranges::any_of(sum, &Part::isBracket) ||
        !std::ranges::all_of(sum, isWhole) || std::ranges::all_of(each, isWhole))
        return each;
    return {{inverse.size, inverse.above, inverse.below, sum}};
}

Sum expanded(const Sum& sum) {
    Sum result;
    for (const Part& part : sum) {
        const Sum parts = part.isBracket() ? multiplied(part.inside, part) : Sum{part};
        result.insert(result.end(), parts.begin(), parts.end());
    }
    return result;
}

Sum plusAll(Sum sum, const Sum& others, int sign) {
    for (const Part& part : others)
        sum = plus(sum, part.sized(part.size * sign));
    return sum;
}

// The letter that stands alone in the source, and that the target has.
std::optional<char> letterToPut(const Statement& source, const Statement& target) {
    for (const char letter : hasBracket(source) || hasBracket(target) ? std::string() : lettersOf(target)) {
        if (homeOf(source, letter))
            return letter;
    }
    return std::nullopt;
}

Sum substituted(const Sum& sum, const Statement& source, char letter) {
    const Sum& value = source.sides.at(1 - homeOf(source, letter).value_or(0));
    Sum result;
    for (const Part& part : sum) {
        if (!part.holds(letter))
            append(result, part);
        else if (value.size() == 1)
            append(result, value.front().sized(value.front().size * part.size));
        else if (!value.empty())
            append(result, {part.size, {}, {}, value});
    }
    return result;
}

Sum sideAfter(const Statements& statements, const Operation& operation, std::size_t side) {
    const Statement& statement = statements.at(static_cast<std::size_t>(operation.on));
    const Statement& other = operation.on == 0 ? statements.back() : statements.front();
    const Sum& sum = statement.sides.at(side);
    const Sum amounts = operation.amount ? Sum{*operation.amount} : other.sides.at(side);
    switch (operation.verb) {
    case Verb::Add: return plusAll(sum, amounts, 1);
    case Verb::Take: return plusAll(sum, amounts, -1);
    case Verb::Multiply: return multiplied(sum, amounts.front());
    case Verb::Divide: return divided(sum, amounts.front(), statements.size() == 1 && !statement.decimals);
    case Verb::Expand: return expanded(sum);
    case Verb::Collect: return plusAll({}, sum, 1);
    case Verb::Substitute: break;
    }
    return substituted(sum, other, letterToPut(other, statement).value_or('X'));
}

} // namespace

std::optional<Operation> operationIn(std::string_view notation, int on) {
    const std::size_t sign = notation.size() < 2 ? std::string_view::npos : verbSigns.find(notation.front());
    if (sign == std::string_view::npos)
        return std::nullopt;
    const Operation read{static_cast<Verb>(sign), partIn(notation.substr(1)),
                         notation.find('.') != std::string_view::npos, on};
    const bool ofOther = notation.size() == 2 && notation.back() == otherEquation && !read.scales();
    return ofOther || (read.amount && !read.amount->isBracket()) ? std::optional(read) : std::nullopt;
}

std::string notationOf(const Operation& operation) {
    if (operation.rewrites())
        return {};
    return verbSigns.at(static_cast<std::size_t>(operation.verb)) +
           (operation.amount ? notationOf(*operation.amount, operation.decimals)
                             : std::string{otherEquation});
}

Statement after(const Statements& statements, const Operation& operation) {
    const Statement& before = statements.at(static_cast<std::size_t>(operation.on));
    const bool turns = operation.scales() && operation.amount && operation.amount->size < 0;
    return {{sideAfter(statements, operation, 0), sideAfter(statements, operation, 1)},
            turns ? turned(before.relation) : before.relation,
            before.decimals || operation.decimals};
}

std::optional<Operation> rewritingOf(const Statements& statements, int chosen) {
    const Statement& statement = statements.at(static_cast<std::size_t>(chosen));
    if (hasBracket(statement) || hasLikeTerms(statement))
        return Operation{.verb = hasBracket(statement) ? Verb::Expand : Verb::Collect, .on = chosen};
    if (statements.size() < 2)
        return std::nullopt;
    // A number is put in before an expression is.
    const int first = lettersOf(statement).size() == 1 ? 1 - chosen : chosen;
    for (const int on : {first, 1 - first}) {
        if (letterToPut(statements.at(on == 0 ? 1 : 0), statements.at(static_cast<std::size_t>(on))))
            return Operation{.verb = Verb::Substitute, .on = on};
    }
    return std::nullopt;
}

std::optional<Operation> undoingOf(const Statements& statements, int on, int side, int index) {
    const Statement& statement = statements.at(static_cast<std::size_t>(on));
    const Sum& sum = statement.sides.at(side == 0 ? 0 : 1);
    if (index < 0 || index >= std::ssize(sum))
        return std::nullopt;
    const Part& part = sum.at(static_cast<std::size_t>(index));
    const auto doing = [&](Verb verb, const Part& amount) {
        return Operation{verb, amount, statement.decimals, on};
    };
    const char sought = part.holds('X') || statements.size() == 1 ? 'X' : 'y';
    const bool alone = sum.size() == 1 && part.holds(sought) &&
                       (part.isBracket() || !holds(statement.sides.at(side == 0 ? 1 : 0), sought));
    std::string others = part.above;
    std::erase(others, sought);
    const bool decimal = notationOf(Part{part.size}, statement.decimals).find('.') != std::string::npos;
    if (alone && (!part.below.empty() || (!part.size.isWhole() && !decimal)))
        return doing(Verb::Multiply, {part.size.denominator(), part.below});
    if (alone && (part.size != 1 || !others.empty()))
        return doing(Verb::Divide, {part.size, others});
    if (part.isBracket())
        return Operation{.verb = Verb::Expand, .on = on};
    return doing(part.size > 0 ? Verb::Take : Verb::Add, part.sized(magnitudeOf(part.size)));
}

std::optional<std::size_t> homeOf(const Statement& statement, char letter) {
    for (const std::size_t side : {0U, 1U}) {
        const Sum& sum = statement.sides.at(side);
        if (sum.size() == 1 && sum.front().isLetter() && holds(sum, letter) &&
            !holds(statement.sides.at(1 - side), letter))
            return side;
    }
    return std::nullopt;
}

} // namespace numberyard::algebra
