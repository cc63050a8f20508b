#pragma once

#include "games/photon/model/outing.h"

#include <map>

namespace numberyard::photon {

struct SavedTrial {
    static constexpr int formatVersion = 2;

    ForgeOuting outing;
    forge::Progress state;

    static void fields(auto& self, auto&& field) {
        field("outing", self.outing);
        field("state", self.state);
    }
};

// A level with no tray. The two share one save, and are told apart by their versions.
struct Saved {
    static constexpr int formatVersion = 1;

    Mode mode = Mode::Campaign;
    Run run;
    State state;

    static void fields(auto& self, auto&& field) {
        field("mode", self.mode);
        field("run", self.run);
        field("state", self.state);
    }
};

// Campaign levels that were left for the level grid, as they were left.
struct Unfinished {
    static constexpr int formatVersion = 1;

    std::map<std::string, State> levels;

    static void fields(auto& self, auto&& field) { field("levels", self.levels); }
};

} // namespace numberyard::photon
