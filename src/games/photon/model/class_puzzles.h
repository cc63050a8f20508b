#pragma once

#include "gamekit/shared_list.h"
#include "games/photon/rules/forge/worlds.h"
#include "games/photon/rules/puzzle.h"

namespace numberyard::photon {

// One that a teacher kept from the Workshop.
struct ClassPuzzle {
    // "puzzle-" and a random number, so that those from two devices stay apart.
    std::string id;
    Puzzle puzzle;
    int revision = 0;
    // In place of `puzzle`, for one with a tray.
    std::optional<forge::Puzzle> withTray = {};

    static void fields(auto& self, auto&& field) {
        field("id", self.id);
        field("puzzle", self.puzzle);
        field("revision", self.revision);
        field("withTray", self.withTray);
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
