#include "games/squad/rules/series.h"

namespace numberyard::squad {

Standing play(const Series& series) {
    Standing standing;
    Random random(series.seed);
    for (int game = 0; game < series.games; ++game) {
        const Side first = game % 2 == 0 ? Side::Red : Side::Blue;
        PerSide<Level> levels;
        levels[first] = series.first;
        levels[enemyOf(first)] = series.second;
        Random choices = random.fork();
        Match match({series.rules, false, random.next()});
        const std::optional<Side> winner = playOut(match, levels, choices).winner;
        if (!winner)
            ++standing.draws;
        else
            ++(winner == first ? standing.first : standing.second);
    }
    return standing;
}

Result playOut(Match& match, const PerSide<Level>& levels, Random& random) {
    for (;;) {
        if (const std::optional<Result> result = match.progress().result)
            return *result;
        const Side side = match.progress().awaited[Side::Red] ? Side::Red : Side::Blue;
        match.apply(choose(levels[side], match.observationsOf(side), random.fork()));
    }
}

} // namespace numberyard::squad
