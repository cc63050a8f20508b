#pragma once

#include "games/squad/rules/state.h"

// Fighters never change squares before play. Weapons and roles pass between them, so an id tells nothing.
namespace numberyard::squad {

// Saved matches are replayed from their seeds, so what a seed deals must never change.
State deal(Rules rules, bool twoPlayers, std::uint64_t seed);
// Memory with three a side, no decoy, and the flags chosen already.
State guidedDeal();
// Deals a side's weapons again, among the fighters that carry one.
void reshuffle(State& state, Side side);
// Swaps a side's flag, trap or decoy with what is on one of its home squares.
void place(State& state, Side side, Role role, int square);

} // namespace numberyard::squad
