#pragma once

#include "games/photon/rules/forge/layout.h"

namespace numberyard::photon::forge {

// Ways are eighths of a turn, clockwise from the right.
constexpr int acrossOf(int way) {
    return std::array{1, 1, 0, -1, -1, -1, 0, 1}.at(static_cast<std::size_t>(way));
}

constexpr int downOf(int way) {
    return acrossOf((way + 6) % 8);
}

// A straight run of light, from the middle of a cell.
struct Ray {
    int from = 0;
    int way = 0;
    Hue hue = Hue::White;
    Fraction strength = 1;
    // The ray that it goes on from; -1 from a laser or a combiner.
    int parent = -1;
    // The junctions that it has come through.
    Spots through = {};
    // In half cells: even if it ends in the middle of one, odd if it ends against a wall.
    int length = 0;
    // The combiner that has counted it, if one has.
    int joined = -1;
};

// A ray has passed through a crystal.
struct Touch {
    int cell = 0;
    int ray = 0;
};

struct Shine {
    std::vector<Ray> rays;
    std::vector<Touch> touches;
    // Every cell whose piece could change the light, in the order that they first matter.
    std::vector<int> path;
    Spots lit;
    Spots woken;
    // Those that should have stayed dark.
    Spots startled;
    bool wins = false;
};

// Follows the light over a grid whose pieces come and go. docs/photon.md has the rules.
class Tracer {
public:
    explicit Tracer(const Layout& layout);

    void put(int cell, const Part& part);
    const Shine& run();

private:
    struct Step {
        int cell = 0;
        int way = 0;
    };

    [[nodiscard]] int beyond(Step step) const { return m_beyond[(8 * step.cell) + step.way]; }
    void note(int cell);
    void send(Ray ray);
    void meet(int cell, int index);
    void combine(int cell);
    [[nodiscard]] int nextCombiner();
    void lookAhead(Step step, Spots& combiners, std::vector<bool>& seen);

    const Layout& m_layout;
    std::vector<Part> m_parts;
    std::vector<int> m_beyond;
    std::vector<int> m_lasers;
    Spots m_crystals;
    // Its nests' crystals, of which it needs one, are not among these.
    Spots m_fixedCrystals;
    bool m_hasNests = false;

    Shine m_shine;
    Spots m_noted;
    // Combiners that have light and have yet to send it on, and those that have sent it.
    std::vector<int> m_waiting;
    Spots m_spent;
};

// The layout must hold the board.
Shine shineOn(const Layout& layout, const Board& board);

// How a ray came by its strength, as "(3*4-2):2". A fraction is "1/2".
std::string workingOf(const std::vector<Part>& parts, const Shine& shine, int ray);

} // namespace numberyard::photon::forge
