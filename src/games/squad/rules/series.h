#pragma once

#include "games/squad/rules/match.h"
#include "games/squad/rules/opponent.h"

namespace numberyard::squad {

// Games between two computer levels. The first is Red in the first game, and they swap after each.
struct Series {
    Rules rules = Rules::Memory;
    Level first = Level::Hard;
    Level second = Level::Random;
    int games = 400;
    std::uint64_t seed = 1;
};

struct Standing {
    int first = 0;
    int second = 0;
    int draws = 0;

    [[nodiscard]] int games() const { return first + second + draws; }
    // The first level's, from 0 to 1, with a draw as a half.
    [[nodiscard]] double score() const { return (first + (draws / 2.0)) / games(); }
};

Standing play(const Series& series);
// Plays to the end, with each level given only its own side's observations.
Result playOut(Match& match, const PerSide<Level>& levels, Random& random);

} // namespace numberyard::squad
