#pragma once

#include "games/squad/rules/observations.h"

#include <bit>

namespace numberyard::squad {

// A set of squares, one bit each. A row has eight, so that a step off its end lands on no square.
using Squares = std::uint64_t;

constexpr Squares squareAt(const Board& board, int square) {
    return Squares{1} << ((board.rowOf(square) * 8) + board.columnOf(square));
}

constexpr Squares firstOf(Squares squares) {
    return squares & (~squares + 1);
}

// These may be off the board.
constexpr Squares around(Squares squares) {
    return (squares << 1) | (squares >> 1) | (squares << 8) | (squares >> 8);
}

// The board as the computer believes it to be. It stands for all the set-ups that fit at once: an enemy
// fighter stays unknown until a duel, which branches on what it could be.
struct Position {
    enum class Party : std::uint8_t { Nobody, Us, Them };

    Rules rules = Rules::Memory;
    Squares board = 0;
    Squares ours = 0;
    Squares theirs = 0;
    // Fighters of both sides whose weapons we know.
    PerWeapon<Squares> armed = {};
    Squares ourFlag = 0;
    // Until it is exposed.
    Squares ourDecoy = 0;
    // Ours, and theirs once it is sprung.
    Squares traps = 0;
    // Our fighters whose weapons they have never seen.
    Squares unseen = 0;
    // Their fighters that could be the flag, and those among them that stand where Classic's flags mostly do.
    Squares suspects = 0;
    Squares likelySuspects = 0;
    // The weapons of their fighters that are not in `armed`.
    PerWeapon<int> unplaced = {};
    // Their trap or decoy is one of the suspects.
    bool surpriseLeft = true;
    bool ourTurn = true;
    int quietMovesLeft = quietLimit;
    Party lastAttacker = Party::Nobody;

    // From the seat of the side whose turn it is.
    static Position from(const Observations& observations);

    [[nodiscard]] Squares vacant() const { return board & ~(ours | theirs); }
    [[nodiscard]] Squares unknown() const {
        return theirs & ~(armed[Weapon::Rock] | armed[Weapon::Paper] | armed[Weapon::Scissors] | traps);
    }
    [[nodiscard]] Squares ourMovers() const {
        return ours & ~(rules == Rules::Classic ? traps | ourFlag : 0);
    }
    [[nodiscard]] Squares theirMovers() const {
        const bool rooted = rules == Rules::Classic && std::popcount(suspects) <= (surpriseLeft ? 2 : 1);
        return theirs & ~traps & ~(rooted ? suspects : 0);
    }

    [[nodiscard]] Position afterStep(Squares from, Squares to) const;
};

// What an attack may lead to.
struct Branches {
    struct Branch {
        double chance = 0;
        Position position = {};
    };

    // That a flag falls. With the branches' chances, they make 1.
    double won = 0;
    double lost = 0;
    std::vector<Branch> branches = {};
};

Branches branchesOf(const Position& position, Squares from, Squares to);

} // namespace numberyard::squad
