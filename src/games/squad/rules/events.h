#pragma once

#include "games/squad/rules/board.h"

#include <optional>
#include <variant>
#include <vector>

// An event holds only what both seats see.
namespace numberyard::squad {

// A side did something that has nothing more to show.
struct Acted {
    enum class Kind : std::uint8_t { Readied, Arranged, Passed, Picked };

    Kind kind = Kind::Readied;
    Side side = Side::Red;

    bool operator==(const Acted&) const = default;
};

// A step to an empty square.
struct Moved {
    int fighter = 0;
    int from = 0;
    int to = 0;

    bool operator==(const Moved&) const = default;
};

// Trapped and FlagTaken are Classic's. Memory's flag loses a duel like any other fighter.
enum class Outcome : std::uint8_t { AttackerWon, DefenderWon, Tie, Absorbed, Trapped, FlagTaken };

constexpr auto namesOf(Outcome /*unused*/) {
    return std::to_array<std::string_view>(
        {"attackerWon", "defenderWon", "tie", "absorbed", "trapped", "flagTaken"});
}

// One throw. If the defender falls, the attacker now stands on `to`.
struct Duel {
    int attacker = 0;
    int defender = 0;
    int from = 0;
    int to = 0;
    Weapon attackerWeapon = Weapon::Rock;
    // Classic's flag and trap have none.
    std::optional<Weapon> defenderWeapon = {};
    Outcome outcome = Outcome::Tie;
    std::optional<Role> fallenRole = {};

    [[nodiscard]] constexpr std::optional<int> fallen() const {
        if (outcome == Outcome::Tie || outcome == Outcome::Absorbed)
            return std::nullopt;
        return outcome == Outcome::AttackerWon || outcome == Outcome::FlagTaken ? defender : attacker;
    }

    bool operator==(const Duel&) const = default;

    static void fields(auto& self, auto&& field) {
        field("attacker", self.attacker);
        field("defender", self.defender);
        field("from", self.from);
        field("to", self.to);
        field("attackerWeapon", self.attackerWeapon);
        field("defenderWeapon", self.defenderWeapon);
        field("outcome", self.outcome);
        field("fallenRole", self.fallenRole);
    }
};

enum class Ending : std::uint8_t { Flag, CannotMove, Quiet };

constexpr auto namesOf(Ending /*unused*/) {
    return std::to_array<std::string_view>({"flag", "cannotMove", "quiet"});
}

struct Result {
    // Empty for a draw.
    std::optional<Side> winner = {};
    Ending ending = Ending::Flag;

    bool operator==(const Result&) const = default;

    static void fields(auto& self, auto&& field) {
        field("winner", self.winner);
        field("ending", self.ending);
    }
};

using Event = std::variant<Acted, Moved, Duel, Result>;
using Events = std::vector<Event>;

} // namespace numberyard::squad
