#pragma once

#include "games/photon/rules/round.h"

#include <map>

namespace numberyard::photon {

// Each is the best so far, and they may come from different wins.
struct LevelRecord {
    int stars = 0;
    int points = 0;

    static void fields(auto& self, auto&& field) {
        field("stars", self.stars);
        field("points", self.points);
    }
};

struct CampaignProgress {
    static constexpr int formatVersion = 1;

    // By the level's name.
    std::map<std::string, LevelRecord> levels;

    static void fields(auto& self, auto&& field) { field("levels", self.levels); }
};

// Campaign levels that were left for the level grid, as they were left.
struct Unfinished {
    static constexpr int formatVersion = 1;

    std::map<std::string, State> levels;

    static void fields(auto& self, auto&& field) { field("levels", self.levels); }
};

struct HighScore {
    static constexpr int formatVersion = 1;

    int score = 0;
    int wave = 0;
    // As 2026-12-25.
    std::string date = {};

    static void fields(auto& self, auto&& field) {
        field("score", self.score);
        field("wave", self.wave);
        field("date", self.date);
    }
};

// The device's choices.
struct Settings {
    static constexpr int formatVersion = 1;

    bool clock = true;
    bool allOpen = false;

    static void fields(auto& self, auto&& field) {
        field("clock", self.clock);
        field("allOpen", self.allOpen);
    }
};

} // namespace numberyard::photon
