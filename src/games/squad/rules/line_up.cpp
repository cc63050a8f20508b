#include "games/squad/rules/line_up.h"

#include <algorithm>

namespace numberyard::squad {
namespace {

int squareOf(const View& view, Side side, Role role) {
    const auto holds = [&](const View::Fighter& fighter) {
        return fighter.side == side && fighter.role == role;
    };
    return std::ranges::find_if(view.fighters, holds)->square;
}

int stepForward(const Board& board, Side side) {
    return side == Side::Red ? -board.columns : board.columns;
}

// Whoever breaks in should meet the answer to its weapon: near the flag always, and elsewhere mostly.
bool isWellMixed(const View& view, Side side, int flag) {
    PerWeapon<bool> guards;
    int twins = 0;
    for (const View::Fighter& fighter : view.fighters) {
        if (fighter.side != side || !fighter.weapon)
            continue;
        if (view.board.distance(flag, fighter.square) <= 2)
            guards[*fighter.weapon] = true;
        twins += static_cast<int>(std::ranges::count_if(view.fighters, [&](const View::Fighter& other) {
            return other.id < fighter.id && other.weapon == fighter.weapon &&
                   view.board.distance(other.square, fighter.square) == 1;
        }));
    }
    return twins <= 2 && std::ranges::count(guards.values, false) == 0;
}

} // namespace

Action plainLineUp(const View& view, Side side) {
    const int flag = squareOf(view, side, Role::Flag);
    const int forward = stepForward(view.board, side);
    if (view.board.advanceOf(side, flag) > 0)
        return Action::placeFlag(side, flag - forward);
    if (view.rules == Rules::Classic && squareOf(view, side, Role::Trap) != flag + forward)
        return Action::placeTrap(side, flag + forward);
    return Action::ready(side);
}

Action carefulLineUp(const View& view, Side side, Random& random) {
    const Board& board = view.board;
    const int flag = squareOf(view, side, Role::Flag);
    // A trap that was dealt beside the flag keeps both there, so the corners are not the only places to look.
    if (board.distance(flag, squareOf(view, side, Role::Trap)) == 1)
        return isWellMixed(view, side, flag) ? Action::ready(side) : Action::reshuffle(side);
    const int left = flag - board.columnOf(flag);
    const int right = left + board.columns - 1;
    const bool heads = random.chance(0.5);
    if (flag != left && flag != right)
        return Action::placeFlag(side, heads ? left : right);
    const int inward = flag == left ? 1 : -1;
    return Action::placeTrap(side, flag + (heads ? stepForward(board, side) : inward));
}

} // namespace numberyard::squad
