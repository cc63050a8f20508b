#pragma once

#include <algorithm>
#include <map>
#include <string>

// What Photon Forge remembers about a pupil.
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

    // By the level's name, or a class puzzle's id.
    std::map<std::string, LevelRecord> levels;

    void absorb(const CampaignProgress& earlier) {
        for (const auto& [name, theirs] : earlier.levels) {
            LevelRecord& best = levels[name];
            best = {std::max(best.stars, theirs.stars), std::max(best.points, theirs.points)};
        }
    }

    static void fields(auto& self, auto&& field) { field("levels", self.levels); }
};

struct HighScore {
    static constexpr int formatVersion = 1;

    int score = 0;
    int wave = 0;
    // As 2026-12-25.
    std::string date = {};
    // So that a merge does not bring back one that was cleared.
    int clearings = 0;

    void absorb(const HighScore& earlier) {
        if (std::pair(earlier.clearings, earlier.score) > std::pair(clearings, score))
            *this = earlier;
    }

    static void fields(auto& self, auto&& field) {
        field("score", self.score);
        field("wave", self.wave);
        field("date", self.date);
        field("clearings", self.clearings);
    }
};

} // namespace numberyard::photon
