#pragma once

#include "ui/abacus/rules/beads.h"

#include <optional>
#include <string>
#include <vector>

namespace numberyard::soroban {

using abacus::Value;

struct Operand {
    bool subtracts = false;
    Value size = 0;

    bool operator==(const Operand&) const = default;
};

// Why a sum cannot be worked on a soroban.
enum class Limit : std::uint8_t { BelowZero, BeyondRods };

// A number on the rods, and what is then added to it or taken from it, from left to right.
struct Sum {
    static constexpr int mostNumbers = 20;

    Value start = 0;
    std::vector<Operand> operands;

    // From the record's notation, such as "99+8", whatever its limits.
    static std::optional<Sum> parsed(std::string_view id);
    // Empty unless it can be worked.
    static std::optional<Sum> fromId(std::string_view id);
    [[nodiscard]] std::string id() const;

    // Every number and every running total must fit.
    [[nodiscard]] std::optional<Limit> limitOn(int rods) const;
    // These two are for a sum that is within its limits.
    [[nodiscard]] Value result() const;
    [[nodiscard]] int rodsNeeded() const;

    bool operator==(const Sum&) const = default;
};

} // namespace numberyard::soroban
