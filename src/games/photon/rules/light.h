#pragma once

#include "games/photon/rules/level.h"

#include <bitset>

namespace numberyard::photon {

using Cells = std::bitset<mostCells>;

// A straight run of light, from the middle of a cell.
struct Beam {
    int from = 0;
    Heading heading = Heading::Right;
    Colour colour = Colour::White;
    // In half cells: even if it ends in the middle of one, odd if it ends against a wall.
    int length = 0;

    bool operator==(const Beam&) const = default;
};

struct Light {
    std::vector<Beam> beams;
    // Every cell that a beam enters, in the order that the light first reaches them.
    std::vector<int> path;
    Cells litTargets;
    bool wins = false;
};

// What a filter lets through, if anything.
constexpr std::optional<Colour> filtered(Colour light, Colour filter) {
    return light == Colour::White || light == filter ? std::optional(filter) : std::nullopt;
}

// A white target wakes to any light, and a coloured one only to its own.
constexpr bool wakes(Colour light, Colour target) {
    return target == Colour::White || target == light;
}

// Whether they run along the same stretch, either way.
bool overlap(const Level& level, const Beam& first, const Beam& second);

// The level must hold the mirrors. Light that comes round to where it has been goes no further.
Light trace(const Level& level, const Mirrors& mirrors);

} // namespace numberyard::photon
