#pragma once

#include "games/photon/rules/forge/layout.h"

// The Workshop's edits. Each gives a new layout, which is the old one if the edit cannot be made.
namespace numberyard::photon::forge {

// Puts the piece down. On one that is already there, it turns it, and after its last way round takes it away.
// A crystal that asks for nothing wants what the light there has.
Layout painted(const Layout& layout, int cell, Part brush);
// A piece goes into the tray, and a crystal leaves its nest behind. Where there is room, the last comes out
// again.
Layout trayed(const Layout& layout, int cell);
Layout shifted(const Layout& layout, int from, int to);
// What no longer fits is dropped.
Layout resizedTo(const Layout& layout, int side);

// The numbers that a piece of that kind can be given, in order. Empty if it has none.
std::vector<Fraction> numbersFor(Kind kind);
std::vector<Hue> huesFor(Kind kind);

} // namespace numberyard::photon::forge
