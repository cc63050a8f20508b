#pragma once

#include "games/squad/rules/coach.h"
#include "games/squad/rules/match.h"

// Luck or judgement: a finished match's duels, each by what Red could count at the time.
namespace numberyard::squad {

struct Encounter {
    enum class Verdict : std::uint8_t { Judged, Unlucky, Lucky, Risky, Even };

    // Counted from 1, of both sides.
    int move = 0;
    bool attacking = true;
    Odds odds;
    // Its first throw.
    Duel met;
    // The whole duel, ties and all. A blow that is absorbed counts for the one who threw it.
    bool won = false;
    bool absorbed = false;
    // A flag fought in it, or fell.
    bool flag = false;
    // Of the best other attack that Red had, if that was better.
    std::optional<Fraction> better = {};

    [[nodiscard]] Verdict verdict() const;
};

// In order. An attack on a flag or a trap that cannot fight is no duel of chance, and is left out.
std::vector<Encounter> encountersIn(const Record& record);
// The places of up to three of Red's attacks, in order: those that changed the match most.
std::vector<int> choicesThatMattered(const std::vector<Encounter>& encounters);
// Fights it once more, against one of the things that the enemy could have been. Returns whether Red wins.
bool rerun(const Odds& odds, Random& random);

// Three guesses at how many of a hundred such duels are won, and the place of the nearest.
struct Expectation {
    std::array<int, 3> guesses = {};
    int right = 0;
};

Expectation expectationFor(const Odds& odds, Random& random);

} // namespace numberyard::squad
