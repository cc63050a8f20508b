#pragma once

#include "games/photon/rules/level.h"

// The Workshop's edits. Each gives a new level, which is the old one if the edit cannot be made.
namespace numberyard::photon {

// Puts down a piece of that kind and colour. On one that is already there, it turns it, and after its
// last way round takes it away. An Empty kind erases.
Level edited(Level level, int cell, Kind kind, Colour colour);
// To an empty cell. A source stays on the edge, and turns to fire in.
Level withPieceMoved(Level level, int from, int to);
// Sources on the right and bottom edges follow them. What no longer fits is dropped.
Level resized(const Level& level, int size);

} // namespace numberyard::photon
