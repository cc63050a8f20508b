#include "games/squad/rules/remote_match.h"

#include <algorithm>

namespace numberyard::squad {
namespace {

// As Blue sees it from the other end, with the colours swapped.
Sight turnedRound(Sight sight) {
    View& view = sight.view;
    const auto turn = [last = view.board.squares() - 1](int& square) { square = last - square; };
    const auto swap = [](std::optional<Side>& side) { side = side ? std::optional(enemyOf(*side)) : side; };
    for (std::optional<Duel>* duel : {&sight.duel, &view.tie}) {
        if (*duel) {
            turn((*duel)->from);
            turn((*duel)->to);
        }
    }
    std::ranges::for_each(sight.trail, turn);
    for (View::Fighter& fighter : view.fighters) {
        turn(fighter.square);
        fighter.side = enemyOf(fighter.side);
    }
    view.seat = Seat::Red;
    view.turn = enemyOf(view.turn);
    std::ranges::reverse(view.awaited.values);
    std::ranges::reverse(view.tally.duelsWon.values);
    swap(view.lastAttacker);
    if (view.result)
        swap(view.result->winner);
    return sight;
}

} // namespace

bool Sight::complete() {
    view.board = Board::of(view.rules);
    view.seat = Seat::Red;
    const auto isSquare = [this](int square) { return square >= 0 && square < view.board.squares(); };
    for (int id = 0; id < std::ssize(view.fighters); ++id) {
        if (view.fighters[id].id != id || !isSquare(view.fighters[id].square))
            return false;
    }
    return std::ranges::all_of(trail, isSquare) &&
           (!duel || (duel->attacker >= 0 && duel->attacker < std::ssize(view.fighters)));
}

bool RemoteMatch::awaits(Side side) const {
    return m_match.progress().phase == Phase::Reveal ? !m_seenEnough[side] : m_match.progress().awaited[side];
}

bool RemoteMatch::act(Side side, Action action) {
    if (side == Side::Blue) {
        const int last = m_match.progress().board.squares() - 1;
        action.from = last - action.from;
        action.to = last - action.to;
    }
    return apply(side, action);
}

bool RemoteMatch::apply(Side side, Action action) {
    action.side = side;
    // There is no clock to run out.
    if (!awaits(side) || action.kind == Action::Kind::Pass)
        return false;
    if (m_match.progress().phase == Phase::Reveal) {
        m_seenEnough[side] = action.kind == Action::Kind::Ready;
        if (m_seenEnough[Side::Red] && m_seenEnough[Side::Blue])
            m_match.apply(Action::ready(Side::Red));
        return m_seenEnough[side];
    }
    const Events events = m_match.apply(action);
    for (const Event& event : events) {
        if (const Moved* moved = std::get_if<Moved>(&event)) {
            m_duel.reset();
            m_trail = {moved->from, moved->to};
        } else if (const Duel* duel = std::get_if<Duel>(&event)) {
            m_duel = *duel;
            m_trail = {duel->from, duel->to};
        }
    }
    return !events.empty();
}

Sight RemoteMatch::sightOf(Side side) const {
    Sight sight{m_match.viewFrom(seatOf(side)), m_duel, m_trail};
    for (const Side each : sides)
        sight.view.awaited[each] = awaits(each);
    return side == Side::Red ? sight : turnedRound(sight);
}

} // namespace numberyard::squad
