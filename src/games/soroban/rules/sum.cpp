#include "games/soroban/rules/sum.h"

#include <charconv>

namespace numberyard::soroban {
namespace {

Value applied(Value total, Operand operand) {
    return operand.subtracts ? total - operand.size : total + operand.size;
}

bool takeNumber(std::string_view& text, Value& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return error == std::errc();
}

} // namespace

std::optional<Sum> Sum::parsed(std::string_view id) {
    Sum sum;
    if (!takeNumber(id, sum.start))
        return std::nullopt;
    while (!id.empty()) {
        const char sign = id.front();
        id.remove_prefix(1);
        Operand& operand = sum.operands.emplace_back(Operand{sign == '-'});
        if ((sign != '+' && sign != '-') || !takeNumber(id, operand.size))
            return std::nullopt;
    }
    return sum;
}

std::optional<Sum> Sum::fromId(std::string_view id) {
    const std::optional<Sum> sum = parsed(id);
    const bool workable = sum && std::ssize(sum->operands) < mostNumbers && !sum->limitOn(abacus::mostRods);
    return workable ? sum : std::nullopt;
}

std::string Sum::id() const {
    std::string text = std::to_string(start);
    for (const Operand& operand : operands)
        text.append(operand.subtracts ? "-" : "+").append(std::to_string(operand.size));
    return text;
}

std::optional<Limit> Sum::limitOn(int rods) const {
    const Value beyond = abacus::worthOf(rods);
    Value total = start;
    for (const Operand& operand : operands) {
        if (total >= beyond)
            break;
        if (operand.subtracts && operand.size > total)
            return Limit::BelowZero;
        // Before adding, since the total might wrap round.
        if (operand.size >= beyond)
            return Limit::BeyondRods;
        total = applied(total, operand);
    }
    return total >= beyond ? std::optional(Limit::BeyondRods) : std::nullopt;
}

Value Sum::result() const {
    Value total = start;
    for (const Operand& operand : operands)
        total = applied(total, operand);
    return total;
}

int Sum::rodsNeeded() const {
    int rods = 1;
    while (rods < abacus::mostRods && limitOn(rods))
        ++rods;
    return rods;
}

} // namespace numberyard::soroban
