#pragma once

#include "core/random.h"
#include "games/squad/rules/view.h"

namespace numberyard::squad {

// The truth, secrets and all. Nothing that plays or coaches may include this file.
struct State : Progress {
    struct Fighter {
        Side side = Side::Red;
        int square = 0;
        std::optional<Weapon> weapon = {};
        std::optional<Weapon> dealtWeapon = {};
        Role role = Role::Plain;
        bool alive = true;
        bool moved = false;
        bool duelled = false;
        bool repicked = false;
        bool exposed = false;

        bool operator==(const Fighter&) const = default;
    };

    bool twoPlayers = false;
    // A fighter's id is its index.
    std::vector<Fighter> fighters = {};
    PerSide<Weapon> picks = {};
    // One each, so that a side's reshuffles cannot change the other's.
    PerSide<Random> shufflers = {};

    [[nodiscard]] View viewFrom(Seat seat) const;
    // With nothing hidden.
    [[nodiscard]] View openView() const;
    // The id of the living fighter on a square, or -1.
    [[nodiscard]] int idAt(int square) const;

    bool operator==(const State&) const = default;
};

} // namespace numberyard::squad
