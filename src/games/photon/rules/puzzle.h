#pragma once

#include "games/photon/rules/level.h"

namespace numberyard::photon {

// A level that has been solved, and so can be played.
struct Puzzle {
    // 1 to 20 in the campaign, negative if generated, and 0 if it was laid out in the Workshop.
    int id = 0;
    Rows rows;
    // One way to win at par.
    Mirrors solution;
    // What to type to get it again.
    std::string code;

    [[nodiscard]] int par() const { return static_cast<int>(solution.size()); }

    bool operator==(const Puzzle&) const = default;

    static void fields(auto& self, auto&& field) {
        field("id", self.id);
        field("rows", self.rows);
        field("solution", self.solution);
        field("code", self.code);
    }
};

} // namespace numberyard::photon
