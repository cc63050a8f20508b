#pragma once

#include "gamekit/shared_list.h"
#include "games/photon/rules/puzzle.h"

namespace numberyard::photon {

// One that a teacher kept from the Workshop.
struct ClassPuzzle {
    // "puzzle-" and a random number, so that those from two devices stay apart.
    std::string id;
    Puzzle puzzle;
    int revision = 0;

    static void fields(auto& self, auto&& field) {
        field("id", self.id);
        field("puzzle", self.puzzle);
        field("revision", self.revision);
    }
};

struct ClassPuzzles : SharedList<ClassPuzzle> {
    static constexpr int formatVersion = 1;

    static void fields(auto& self, auto&& field) {
        field("puzzles", self.items);
        field("removed", self.removed);
    }
};

} // namespace numberyard::photon
