#pragma once

#include "games/squad/rules/board.h"

namespace numberyard::squad {

struct Action {
    enum class Kind : std::uint8_t { Ready, PlaceFlag, PlaceTrap, PlaceDecoy, Reshuffle, Move, Pass, Pick };

    Kind kind = Kind::Ready;
    // Not read for a move or a pass, which belong to the side whose turn it is.
    Side side = Side::Red;
    int from = 0;
    int to = 0;
    Weapon weapon = Weapon::Rock;

    // Red's ends the reveal. The set-up ends when both sides have said it.
    static constexpr Action ready(Side side) { return {Kind::Ready, side}; }
    // Each of these three swaps with whatever has that home square.
    static constexpr Action placeFlag(Side side, int square) { return {Kind::PlaceFlag, side, 0, square}; }
    static constexpr Action placeTrap(Side side, int square) { return {Kind::PlaceTrap, side, 0, square}; }
    static constexpr Action placeDecoy(Side side, int square) { return {Kind::PlaceDecoy, side, 0, square}; }
    // Classic only. The flag and the trap stay where they are.
    static constexpr Action reshuffle(Side side) { return {Kind::Reshuffle, side}; }
    static constexpr Action move(int from, int to) { return {Kind::Move, Side::Red, from, to}; }
    // The turn clock ran out.
    static constexpr Action pass() { return {Kind::Pass}; }
    static constexpr Action pick(Side side, Weapon weapon) { return {Kind::Pick, side, 0, 0, weapon}; }

    bool operator==(const Action&) const = default;

    static void fields(auto& self, auto&& field) {
        field("kind", self.kind);
        field("side", self.side);
        field("from", self.from);
        field("to", self.to);
        field("weapon", self.weapon);
    }
};

constexpr auto namesOf(Action::Kind /*unused*/) {
    return std::to_array<std::string_view>(
        {"ready", "flag", "trap", "decoy", "reshuffle", "move", "pass", "pick"});
}

} // namespace numberyard::squad
