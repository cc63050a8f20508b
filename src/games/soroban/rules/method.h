#pragma once

#include "games/soroban/rules/sum.h"

// How a sum is worked on the beads. docs/soroban.md has the table.
namespace numberyard::soroban {

// From the easiest to the hardest.
enum class Rule : std::uint8_t { Direct, Five, Ten };

constexpr auto namesOf(Rule /*unused*/) {
    return std::to_array<std::string_view>({"direct", "five", "ten"});
}

// Whether the complement comes after the five or the carry, or before. Schools differ.
enum class Order : std::uint8_t { ComplementLast, ComplementFirst };

constexpr auto namesOf(Order /*unused*/) {
    return std::to_array<std::string_view>({"last", "first"});
}

enum class Role : std::uint8_t {
    // The digit itself, or its five or the rest of it.
    Plain,
    // The five or the carry, which goes too far.
    Overshoot,
    // A nine on a rod that the carry has passed over.
    Ripple,
    // What makes up for the overshoot.
    Complement,
};

// One term, on one rod.
struct Step {
    Role role = Role::Plain;
    int place = 0;
    // Added to the rod's digit.
    int amount = 0;
    Value before = 0;
    Value after = 0;

    [[nodiscard]] Value size() const { return before > after ? before - after : after - before; }
};

// The steps for one digit of an operand. No deck of any rod changes twice in a move.
struct Move {
    int operand = 0;
    // The whole of that operand.
    Value number = 0;
    bool subtracts = false;
    int place = 0;
    int digit = 0;
    Rule rule = Rule::Direct;
    std::vector<Step> steps;

    [[nodiscard]] Value size() const { return abacus::worthOf(place) * static_cast<Value>(digit); }
    [[nodiscard]] Value before() const { return steps.front().before; }
    [[nodiscard]] Value after() const { return steps.back().after; }
};

// For a digit of 1 to 9, with `held` on the rod.
Rule ruleFor(int held, int digit, bool subtracts);
// The sum must be within its limits.
std::vector<Move> movesOf(const Sum& sum, Order order = Order::ComplementLast);
Rule hardestOf(const std::vector<Move>& moves);

} // namespace numberyard::soroban
