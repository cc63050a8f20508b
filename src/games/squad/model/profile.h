#pragma once

#include "games/squad/rules/prediction.h"

#include <map>

namespace numberyard::squad {

// What Squad RPS remembers about a pupil.
struct Profile {
    static constexpr int formatVersion = 1;

    // The best against each rival, by its id.
    std::map<std::string, int> stars;
    // The guided match has been won.
    bool guided = false;
    Insight insight;

    void absorb(const Profile& earlier) {
        for (const auto& [id, theirs] : earlier.stars)
            stars[id] = std::max(stars[id], theirs);
        guided = guided || earlier.guided;
    }

    static void fields(auto& self, auto&& field) {
        field("stars", self.stars);
        field("guided", self.guided);
        field("insight", self.insight);
    }
};

} // namespace numberyard::squad
