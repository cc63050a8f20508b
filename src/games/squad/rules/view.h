#pragma once

#include "games/squad/rules/action.h"
#include "games/squad/rules/events.h"

namespace numberyard::squad {

// The onlooker is the screen that two players share.
enum class Seat : std::uint8_t { Red, Blue, Onlooker };

constexpr Seat seatOf(Side side) {
    return side == Side::Red ? Seat::Red : Seat::Blue;
}

// Memory starts at Reveal and Classic at SetUp. Two players skip SetUp.
enum class Phase : std::uint8_t { Reveal, SetUp, Moving, Tie, Over };

constexpr auto namesOf(Phase /*unused*/) {
    return std::to_array<std::string_view>({"reveal", "setUp", "moving", "tie", "over"});
}

struct Tally {
    // A trap's catch and the taking of a flag count. Ties and absorbed blows do not.
    PerSide<int> duelsWon = {};
    int ties = 0;
    int absorbs = 0;

    [[nodiscard]] int duelsLost(Side side) const { return duelsWon[enemyOf(side)]; }

    bool operator==(const Tally&) const = default;
};

// The part of a match that is no secret from anyone.
struct Progress {
    Rules rules = Rules::Memory;
    Board board = {};
    Phase phase = Phase::Reveal;
    // During a tie, the attacker's.
    Side turn = Side::Red;
    // Who has yet to say Ready, to move, or to pick.
    PerSide<bool> awaited = {};
    // The throw that is being picked for again.
    std::optional<Duel> tie = {};
    // Finished turns, of both sides.
    int moves = 0;
    int quietMovesLeft = quietLimit;
    std::optional<Side> lastAttacker = {};
    Tally tally = {};
    std::optional<Result> result = {};

    [[nodiscard]] bool hasPicked(Side side) const { return phase == Phase::Tie && !awaited[side]; }

    bool operator==(const Progress&) const = default;
};

// What one seat can see now.
struct View : Progress {
    struct Fighter {
        // Its place in `fighters`, which depends only on the square where it began.
        int id = 0;
        Side side = Side::Red;
        // If it has fallen, where it last stood.
        int square = 0;
        bool alive = true;
        bool moved = false;
        // It has been in a tie, so its weapon may not be the one that it was dealt.
        bool repicked = false;
        // A decoy that has absorbed its blow, or a trap that has been sprung.
        bool exposed = false;
        // Each is empty while it is hidden. Classic's flag and trap have no weapon.
        std::optional<Weapon> weapon = {};
        std::optional<Weapon> dealtWeapon = {};
        std::optional<Role> role = {};

        bool operator==(const Fighter&) const = default;

        static void fields(auto& self, auto&& field) {
            field("id", self.id);
            field("side", self.side);
            field("square", self.square);
            field("alive", self.alive);
            field("moved", self.moved);
            field("repicked", self.repicked);
            field("exposed", self.exposed);
            field("weapon", self.weapon);
            field("dealtWeapon", self.dealtWeapon);
            field("role", self.role);
        }
    };

    Seat seat = Seat::Onlooker;
    std::vector<Fighter> fighters = {};

    // The living fighter on a square, or null.
    [[nodiscard]] const Fighter* at(int square) const;

    bool operator==(const View&) const = default;

    // The board follows from the rules, and the seat from whose device it goes to.
    static void fields(auto& self, auto&& field) {
        field("rules", self.rules);
        field("phase", self.phase);
        field("turn", self.turn);
        field("awaited", self.awaited.values);
        field("tie", self.tie);
        field("moves", self.moves);
        field("quietMovesLeft", self.quietMovesLeft);
        field("lastAttacker", self.lastAttacker);
        field("duelsWon", self.tally.duelsWon.values);
        field("ties", self.tally.ties);
        field("absorbs", self.tally.absorbs);
        field("result", self.result);
        field("fighters", self.fighters);
    }
};

// For the side whose turn it is. Classic's other seat gets those that look possible from there.
std::vector<Action> legalMoves(const View& view);
// The same, whoever's turn it is.
std::vector<Action> movesOf(const View& view, Side side);

} // namespace numberyard::squad
