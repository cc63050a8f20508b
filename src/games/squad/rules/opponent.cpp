#include "games/squad/rules/opponent.h"

namespace numberyard::squad {

Action choose(Level /*level*/, const Observations& observations, Random random) {
    const View& view = observations.view;
    const Side side = view.seat == Seat::Red ? Side::Red : Side::Blue;
    if (view.phase == Phase::Tie)
        return Action::pick(side, weapons[random.between(0, 2)]);
    const std::vector<Action> moves = legalMoves(view);
    return moves.empty() ? Action::ready(side) : moves[random.between(0, static_cast<int>(moves.size()) - 1)];
}

} // namespace numberyard::squad
