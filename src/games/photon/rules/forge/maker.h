#pragma once

#include "core/steps.h"
#include "games/photon/rules/forge/worlds.h"
#include "games/photon/rules/generator.h"

namespace numberyard::photon::forge {

// The second Endless. As with the first, a recipe must give the same level in every release.
Puzzle make(Recipe recipe);
Steps<Puzzle> making(Recipe recipe);

// The share of cells, from 0 to 1, that have light or a piece that is not a block.
double useOf(const Layout& layout, const Board& board);

} // namespace numberyard::photon::forge
