#pragma once

#include "games/algebra/rules/statement.h"

// The moves of Choose the move. They throw as Fraction does.
namespace numberyard::algebra {

// One statement, or a simultaneous pair.
using Statements = std::vector<Statement>;

// In a pair, the amount that is the whole of the other equation.
inline constexpr char otherEquation = '#';

struct Operation {
    // The first four are done to both sides, and the rest only rewrite.
    enum class Verb : std::uint8_t { Add, Take, Multiply, Divide, Expand, Collect, Substitute };

    Verb verb = Verb::Add;
    // Nothing stands for the other equation.
    std::optional<Part> amount = {};
    bool decimals = false;
    // Which statement it changes.
    int on = 0;

    [[nodiscard]] bool rewrites() const { return verb > Verb::Divide; }
    [[nodiscard]] bool scales() const { return verb == Verb::Multiply || verb == Verb::Divide; }
};

// A sign and an amount, such as -2X, /-3 or +#. It never throws.
std::optional<Operation> operationIn(std::string_view notation, int on);
// Empty for one that only rewrites.
std::string notationOf(const Operation& operation);

// The statement that it is on, once it is done. An inequality's sign is turned if it has to be.
Statement after(const Statements& statements, const Operation& operation);

// What the one key for rewriting does: multiply out, or else collect, or else put one of a pair into the
// other.
std::optional<Operation> rewritingOf(const Statements& statements, int chosen);
// What dragging a term across does: it is taken from both sides, or, if it is alone, its factor is undone.
std::optional<Operation> undoingOf(const Statements& statements, int on, int side, int index);

// The side on which a letter stands alone, with none of it on the other.
std::optional<std::size_t> homeOf(const Statement& statement, char letter);

} // namespace numberyard::algebra
