#include "games/squad/rules/view.h"

#include <algorithm>

namespace numberyard::squad {

const View::Fighter* View::at(int square) const {
    const auto found = std::ranges::find_if(
        fighters, [square](const Fighter& fighter) { return fighter.alive && fighter.square == square; });
    return found == fighters.end() ? nullptr : &*found;
}

std::vector<Action> legalMoves(const View& view) {
    return view.phase == Phase::Moving ? movesOf(view, view.turn) : std::vector<Action>{};
}

std::vector<Action> movesOf(const View& view, Side side) {
    const Board& board = view.board;
    std::vector<Action> moves;
    for (const View::Fighter& fighter : view.fighters) {
        const bool rooted =
            view.rules == Rules::Classic && (fighter.role == Role::Flag || fighter.role == Role::Trap);
        if (fighter.side != side || !fighter.alive || rooted)
            continue;
        const int from = fighter.square;
        for (const int to : {from - board.columns, from - 1, from + 1, from + board.columns}) {
            if (to < 0 || to >= board.squares() || board.distance(from, to) != 1)
                continue;
            if (const View::Fighter* other = view.at(to); !other || other->side != side)
                moves.push_back(Action::move(from, to));
        }
    }
    return moves;
}

} // namespace numberyard::squad
