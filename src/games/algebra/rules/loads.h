#pragma once

#include "games/algebra/rules/statement.h"

namespace numberyard::algebra {

// One thing on a pan of the balance.
struct Load {
    // A balloon pulls up, and so is whatever is negative.
    enum class Kind : std::uint8_t { Box, Weight, Balloon };

    Kind kind = Kind::Box;
    // What it is worth, in notation.
    std::string label;
    // The term that it is part of.
    int term = 0;
    // A bracket's things share a tray. From 1, or 0 for none.
    int tray = 0;
};

// A side, as things. Up to `most` of a letter, or of a bracket, are laid out one by one.
std::vector<Load> loadsOf(const Sum& sum, bool decimals, int most);
// The same, but a product or a quotient that has yet to be worked out is one thing, labelled as it is
// written.
std::vector<Load> writtenLoadsOf(std::string_view side, bool decimals, int most);

} // namespace numberyard::algebra
