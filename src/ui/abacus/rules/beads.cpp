#include "ui/abacus/rules/beads.h"

namespace numberyard::abacus {

int activeOn(Value value, int place, Deck deck) {
    const int digit = digitOf(value, place);
    return deck == Deck::Heaven ? digit / 5 : digit % 5;
}

bool isActive(Value value, Bead bead) {
    return bead.rank < activeOn(value, bead.place, bead.deck);
}

Value withDigit(Value value, int place, int digit) {
    const Value worth = worthOf(place);
    return value - (worth * static_cast<Value>(digitOf(value, place))) + (worth * static_cast<Value>(digit));
}

Value withActive(Value value, int place, Deck deck, int count) {
    const int heaven = deck == Deck::Heaven ? count : activeOn(value, place, Deck::Heaven);
    const int earth = deck == Deck::Earth ? count : activeOn(value, place, Deck::Earth);
    return withDigit(value, place, (5 * heaven) + earth);
}

Value afterTap(Value value, Bead bead) {
    return withActive(value, bead.place, bead.deck, isActive(value, bead) ? bead.rank : bead.rank + 1);
}

BeadSet movedBetween(Value from, Value to) {
    BeadSet moved;
    for (int index = 0; index < Bead::total; ++index)
        moved[index] = isActive(from, Bead::at(index)) != isActive(to, Bead::at(index));
    return moved;
}

int highestChange(Value from, Value to) {
    return from / 10 == to / 10 ? 0 : 1 + highestChange(from / 10, to / 10);
}

Bead leadBetween(Value from, Value to, int place, Deck deck) {
    const int wanted = activeOn(to, place, deck);
    return {place, deck, wanted > activeOn(from, place, deck) ? wanted - 1 : wanted};
}

} // namespace numberyard::abacus
