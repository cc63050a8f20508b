#pragma once

#include "games/race/rules/race.h"

namespace numberyard::race {

enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

constexpr auto namesOf(Medal /*unused*/) {
    return std::to_array<std::string_view>({"none", "bronze", "silver", "gold"});
}

struct Results {
    static constexpr std::size_t mostToPractise = 4;

    Medal medal = Medal::None;
    int score = 0;
    int speedRating = 0;
    int accuracyPercent = 0;
    // The most missed first.
    std::vector<Question> toPractise;
};

// For gold, silver and bronze.
using Targets = std::array<int, 3>;
inline constexpr Targets distanceTargets{6000, 3000, 500};
inline constexpr Targets answerTargets{100, 50, 25};

Medal medalForDistance(double distance);
Medal medalForRightAnswers(int right);
// A right answer counts by its effort.
int speedRating(double right, Millis elapsed);

Results resultsOf(const State& state, const Lane& lane);

} // namespace numberyard::race
