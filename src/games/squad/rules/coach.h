#pragma once

#include "core/fraction.h"
#include "games/squad/rules/view.h"

namespace numberyard::squad {

// How many there are of each thing that a defender could be.
struct Kinds {
    PerWeapon<int> armed = {};
    int traps = 0;
    int flags = 0;

    [[nodiscard]] int total() const;

    bool operator==(const Kinds&) const = default;
};

// What an attack may meet, as equally likely cases.
//
// Write down what the enemy was dealt. Cross off what each fighter whose weapon is on show was dealt:
// in Memory those are the fallen, and in Classic any that have duelled. A tie changes what a fighter
// holds but not what it was dealt, so the list stays true. A hidden fighter is equally likely to have
// been dealt anything that is left, except that Classic's flag starts in the back row and never moves.
struct Odds {
    enum class Method : std::uint8_t {
        // The defender is on show: one case.
        Seen,
        // One case for each thing in `left`.
        Counted,
        // Classic, when the defender has never moved, and is one of `unmoved` such in the back row. One of
        // them is the flag, and any hidden trap is one of the other unmoved fighters.
        BackRow,
        // The same in the front row, where it cannot be the flag.
        FrontRow,
        // Memory, when the defender chose its own weapon after a tie: one case for each weapon.
        FreePick,
    };

    Method method = Method::Seen;
    // The attacker's.
    Weapon weapon = Weapon::Rock;
    // What the defender could be, after the crossing off.
    Kinds left = {};
    int unmoved = 0;
    // All equally likely. The same as `left`, except for a fighter that has not moved.
    Kinds cases = {};
    // The defender could be a decoy, and absorb a throw that wins.
    bool mayBeAbsorbed = false;

    // With the flags.
    [[nodiscard]] int wins() const { return cases.armed[loserTo(weapon)] + cases.flags; }
    [[nodiscard]] int ties() const { return cases.armed[weapon]; }
    // With the traps.
    [[nodiscard]] int losses() const { return cases.armed[winnerAgainst(weapon)] + cases.traps; }
    // Of winning the whole duel. The computer picks at random after a tie, so half of the ties are won.
    [[nodiscard]] Fraction chance() const { return {(2 * wins()) + ties(), std::int64_t{2} * cases.total()}; }

    bool operator==(const Odds&) const = default;
};

constexpr auto namesOf(Odds::Method /*unused*/) {
    return std::to_array<std::string_view>({"seen", "counted", "backRow", "frontRow", "freePick"});
}

// Empty unless this is a legal attack, by a fighter of the seat that is looking.
std::optional<Odds> oddsOf(const View& view, int from, int to);
// The same for an enemy's attack on a fighter of that seat, whose odds they are. Empty if it has no weapon.
std::optional<Odds> oddsOfDefence(const View& view, int from, int to);

} // namespace numberyard::squad
