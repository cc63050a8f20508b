#pragma once

#include <array>
#include <bitset>
#include <cstdint>

// A soroban is the number on it. Everything is keyed by place value, 0 for the ones, and nothing here
// knows how many rods are drawn.
namespace numberyard::abacus {

using Value = std::uint64_t;

inline constexpr int mostRods = 18;

constexpr Value worthOf(int place) {
    return place == 0 ? 1 : 10 * worthOf(place - 1);
}

inline constexpr Value largest = worthOf(mostRods) - 1;

constexpr int digitOf(Value value, int place) {
    return static_cast<int>(value / worthOf(place) % 10);
}

constexpr int rodsFor(Value value) {
    return value < 10 ? 1 : 1 + rodsFor(value / 10);
}

// The beads on one side of the bar.
enum class Deck : std::uint8_t { Heaven, Earth };

inline constexpr std::array decks{Deck::Heaven, Deck::Earth};

constexpr int sizeOf(Deck deck) {
    return deck == Deck::Heaven ? 1 : 4;
}

struct Bead {
    int place = 0;
    Deck deck = Deck::Earth;
    // 0 is nearest the bar.
    int rank = 0;

    static constexpr int perRod = 5;
    static constexpr int total = perRod * mostRods;

    // Numbered from the top of the ones rod.
    static constexpr Bead at(int index) {
        const int slot = index % perRod;
        return {index / perRod, slot == 0 ? Deck::Heaven : Deck::Earth, slot == 0 ? 0 : slot - 1};
    }

    [[nodiscard]] constexpr int index() const {
        return (place * perRod) + (deck == Deck::Heaven ? 0 : 1 + rank);
    }
    [[nodiscard]] constexpr Value worth() const { return worthOf(place) * (deck == Deck::Heaven ? 5 : 1); }

    bool operator==(const Bead&) const = default;
};

// By Bead::index().
using BeadSet = std::bitset<Bead::total>;

// A bead is active when it is at the bar.
int activeOn(Value value, int place, Deck deck);
bool isActive(Value value, Bead bead);

Value withDigit(Value value, int place, int digit);
Value withActive(Value value, int place, Deck deck, int count);
// The bead changes sides, and takes those in its way along. Nothing carries.
Value afterTap(Value value, Bead bead);

BeadSet movedBetween(Value from, Value to);
// The highest place whose digit differs; 0 if none does.
int highestChange(Value from, Value to);
// The one bead whose tap takes this deck from one value to the other. The deck must differ.
Bead leadBetween(Value from, Value to, int place, Deck deck);

} // namespace numberyard::abacus
