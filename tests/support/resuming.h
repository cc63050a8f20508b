#pragma once

#include "base/snapshot.h"

#include <optional>

// The contract of every game's rules: a game that is saved and loaded anywhere goes on as if it had not been.
namespace numberyard::test {

template <typename State>
State savedAndLoaded(const State& state) {
    return snapshot::load<State>(snapshot::save(state)).value_or(State{});
}

// `choose(game)` gives the next move, as a function that plays it and returns what happened. `reload(game)`
// gives the game as it comes back from a save, or nothing if it is refused.
template <typename Game>
bool goesOnAsIfUncut(Game whole, int moves, const auto& choose, const auto& reload) {
    const auto same = [](const Game& one, const Game& other) {
        if constexpr (std::equality_comparable<Game>)
            return one == other;
        else
            return one.state() == other.state();
    };
    std::optional<Game> cut = whole;
    for (int played = 0; played < moves; ++played) {
        cut = reload(*cut);
        const auto move = choose(whole);
        if (!cut || move(whole) != move(*cut) || !same(whole, *cut))
            return false;
    }
    return true;
}

} // namespace numberyard::test
