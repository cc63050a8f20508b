#pragma once

#include "games/photon/rules/puzzle.h"

namespace numberyard::photon {

// All that a generated level is made from, which is what its code holds. Codes are written down and
// kept, so a recipe must give the same level in every release.
struct Recipe {
    static constexpr int hardest = 16;
    static constexpr int variantBits = 26;

    int difficulty = 1;
    std::uint32_t variant = 0;

    // Difficulties past the hardest go on giving other levels.
    static Recipe of(std::uint64_t seed, int difficulty);

    bool operator==(const Recipe&) const = default;
};

struct Range {
    int least = 0;
    int most = 0;
};

struct Band {
    int size = 0;
    Range blocks;
    Range sources;
    Range targets;
    Range par;
};

Band bandOf(int difficulty);
Puzzle generate(Recipe recipe);

} // namespace numberyard::photon
