#include "games/squad/rules/deal.h"

#include <algorithm>
#include <utility>

namespace numberyard::squad {
namespace {

void dealRoles(State& state, Side side) {
    const bool classic = state.rules == Rules::Classic;
    const auto give = [&](Role role, int homeRows) {
        std::vector<State::Fighter*> free;
        for (State::Fighter& fighter : state.fighters) {
            if (fighter.side == side && fighter.role == Role::Plain &&
                state.board.advanceOf(side, fighter.square) < homeRows)
                free.push_back(&fighter);
        }
        free[state.shufflers[side].between(0, static_cast<int>(free.size()) - 1)]->role = role;
    };
    // A flag that can neither fight nor run would not last long in the front row.
    give(Role::Flag, classic ? 1 : 2);
    give(classic ? Role::Trap : Role::Decoy, 2);
}

} // namespace

State deal(Rules rules, bool twoPlayers, std::uint64_t seed) {
    State state;
    state.rules = rules;
    state.board = Board::of(rules);
    state.twoPlayers = twoPlayers;
    state.phase = rules == Rules::Memory ? Phase::Reveal : Phase::SetUp;
    state.awaited = {{true, state.phase == Phase::SetUp}};
    for (int square = 0; square < state.board.squares(); ++square) {
        for (const Side side : sides) {
            if (state.board.isHome(side, square))
                state.fighters.push_back({side, square});
        }
    }
    Random random(seed);
    for (const Side side : sides) {
        state.shufflers[side] = random.fork();
        dealRoles(state, side);
        reshuffle(state, side);
    }
    return state;
}

State guidedDeal() {
    using enum Weapon;
    State state;
    state.board = Board::guided();
    state.awaited = {{true, false}};
    for (int square = 0; const Weapon weapon : {Scissors, Rock, Paper, Rock, Scissors, Paper}) {
        const Side side = square < state.board.columns ? Side::Blue : Side::Red;
        state.fighters.push_back(
            {side, square, weapon, weapon, state.board.columnOf(square) == 1 ? Role::Flag : Role::Plain});
        square += square == 2 ? 7 : 1;
    }
    return state;
}

void reshuffle(State& state, Side side) {
    std::vector<Weapon> bag;
    for (const Weapon weapon : weapons)
        bag.insert(bag.end(), startingMix(state.rules)[weapon], weapon);
    for (State::Fighter& fighter : state.fighters) {
        if (fighter.side != side || (state.rules == Rules::Classic && fighter.role != Role::Plain))
            continue;
        const auto drawn = bag.begin() + state.shufflers[side].between(0, static_cast<int>(bag.size()) - 1);
        fighter.weapon = fighter.dealtWeapon = *drawn;
        bag.erase(drawn);
    }
}

void place(State& state, Side side, Role role, int square) {
    State::Fighter& holder = *std::ranges::find_if(state.fighters, [&](const State::Fighter& fighter) {
        return fighter.side == side && fighter.role == role;
    });
    State::Fighter& chosen = state.fighters[state.idAt(square)];
    std::swap(holder.role, chosen.role);
    // Memory's weapons have been shown, and must stay where they were seen.
    if (state.rules == Rules::Classic) {
        std::swap(holder.weapon, chosen.weapon);
        std::swap(holder.dealtWeapon, chosen.dealtWeapon);
    }
}

} // namespace numberyard::squad
