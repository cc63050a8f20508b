#include "games/soroban/rules/method.h"

#include <algorithm>

namespace numberyard::soroban {
namespace {

using abacus::digitOf;

// As for adding; taking away has the same terms with their signs turned.
std::vector<Step> termsOf(const Move& move, Value total) {
    const int place = move.place;
    const int digit = move.digit;
    if (move.rule == Rule::Direct && digit > 5)
        return {{Role::Plain, place, 5}, {Role::Plain, place, digit - 5}};
    if (move.rule == Rule::Direct)
        return {{Role::Plain, place, digit}};
    if (move.rule == Rule::Five)
        return {{Role::Overshoot, place, 5}, {Role::Complement, place, digit - 5}};

    int carry = place + 1;
    while (digitOf(total, carry) == (move.subtracts ? 0 : 9))
        ++carry;
    std::vector<Step> terms{{Role::Overshoot, carry, 1}};
    for (int between = carry - 1; between > place; --between)
        terms.push_back({Role::Ripple, between, -9});
    terms.push_back({Role::Complement, place, digit - 10});
    return terms;
}

void addSteps(Move& move, Value total, Order order) {
    move.steps = termsOf(move, total);
    if (order == Order::ComplementFirst && move.rule != Rule::Direct)
        std::ranges::rotate(move.steps, move.steps.end() - 1);
    for (Step& step : move.steps) {
        step.amount *= move.subtracts ? -1 : 1;
        step.before = total;
        total = abacus::withDigit(total, step.place, digitOf(total, step.place) + step.amount);
        step.after = total;
    }
}

} // namespace

Rule ruleFor(int held, int digit, bool subtracts) {
    if (subtracts ? held < digit : held + digit > 9)
        return Rule::Ten;
    const int earth = held % 5;
    const bool earthSuffices = subtracts ? earth >= digit : earth + digit <= 4;
    return digit >= 5 || earthSuffices ? Rule::Direct : Rule::Five;
}

std::vector<Move> movesOf(const Sum& sum, Order order) {
    std::vector<Move> moves;
    Value total = sum.start;
    for (int index = 0; const Operand& operand : sum.operands) {
        for (int place = abacus::rodsFor(operand.size) - 1; place >= 0; --place) {
            const int digit = digitOf(operand.size, place);
            if (digit == 0)
                continue;
            const Rule rule = ruleFor(digitOf(total, place), digit, operand.subtracts);
            Move& move =
                moves.emplace_back(Move{index, operand.size, operand.subtracts, place, digit, rule, {}});
            addSteps(move, total, order);
            total = move.after();
        }
        ++index;
    }
    return moves;
}

Rule hardestOf(const std::vector<Move>& moves) {
    return moves.empty() ? Rule::Direct : std::ranges::max_element(moves, {}, &Move::rule)->rule;
}

} // namespace numberyard::soroban
