#include "games/squad/rules/state.h"

#include <algorithm>

namespace numberyard::squad {
namespace {

View show(const State& state, Seat seat, bool everything) {
    View view{static_cast<const Progress&>(state), seat};
    view.fighters.reserve(state.fighters.size());
    for (const State::Fighter& fighter : state.fighters) {
        View::Fighter seen{.id = static_cast<int>(view.fighters.size()),
                           .side = fighter.side,
                           .square = fighter.square,
                           .alive = fighter.alive,
                           .moved = fighter.moved,
                           .repicked = fighter.repicked,
                           .exposed = fighter.exposed};
        const bool open = everything || seat == seatOf(fighter.side) || !fighter.alive ||
                          (state.rules == Rules::Classic && fighter.duelled);
        if (open || state.phase == Phase::Reveal) {
            seen.weapon = fighter.weapon;
            seen.dealtWeapon = fighter.dealtWeapon;
        }
        if ((open || fighter.exposed) && state.phase != Phase::Reveal)
            seen.role = fighter.role;
        view.fighters.push_back(seen);
    }
    return view;
}

} // namespace

View State::viewFrom(Seat seat) const {
    return show(*this, seat, phase == Phase::Over);
}

View State::openView() const {
    return show(*this, Seat::Onlooker, true);
}

int State::idAt(int square) const {
    const auto stands = [square](const Fighter& fighter) {
        return fighter.alive && fighter.square == square;
    };
    const auto found = std::ranges::find_if(fighters, stands);
    return found == fighters.end() ? -1 : static_cast<int>(found - fighters.begin());
}

} // namespace numberyard::squad
