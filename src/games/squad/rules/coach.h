#pragma once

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

// The chance of winning the first throw of an attack is wins() out of cases.total().
//
// Write down what the enemy was dealt. Cross off what each fighter whose weapon is on show was dealt:
// in Memory those are the fallen, and in Classic any that have duelled. A tie changes what a fighter
// holds but not what it was dealt, so the list stays true. A hidden fighter is equally likely to have
// been dealt anything that is left.
struct Odds {
    enum class Method : std::uint8_t {
        // The defender is on show: one case.
        Seen,
        // One case for each thing in `left`.
        Counted,
        // Classic, when the defender has never moved but other hidden fighters have. It is one of
        // `unmoved` fighters, among which are the flag and any hidden trap; if it is neither, it has one
        // of the weapons in `left`. The cases are a grid: a row for each unmoved fighter, a column for
        // each weapon.
        TwoSteps,
        // Memory, when the defender chose its own weapon after a tie: one case for each weapon.
        FreePick,
    };

    Method method = Method::Seen;
    // The attacker's.
    Weapon weapon = Weapon::Rock;
    // What the defender could be, after the crossing off.
    Kinds left = {};
    int unmoved = 0;
    // All equally likely. The same as `left`, except in two steps.
    Kinds cases = {};
    // The defender could be a decoy, and absorb a throw that wins.
    bool mayBeAbsorbed = false;

    // With the flags.
    [[nodiscard]] int wins() const { return cases.armed[loserTo(weapon)] + cases.flags; }
    [[nodiscard]] int ties() const { return cases.armed[weapon]; }
    // With the traps.
    [[nodiscard]] int losses() const { return cases.armed[winnerAgainst(weapon)] + cases.traps; }

    bool operator==(const Odds&) const = default;
};

constexpr auto namesOf(Odds::Method /*unused*/) {
    return std::to_array<std::string_view>({"seen", "counted", "twoSteps", "freePick"});
}

// Empty unless this is a legal attack, by a fighter of the seat that is looking.
std::optional<Odds> oddsOf(const View& view, int from, int to);

} // namespace numberyard::squad
