#pragma once

#include "core/random.h"
#include "games/squad/rules/board.h"

#include <optional>

// The rivals of the ladder, and the habits by which they pick.
namespace numberyard::squad {

struct Throw {
    Weapon red = Weapon::Rock;
    Weapon blue = Weapon::Rock;

    bool operator==(const Throw&) const = default;

    static void fields(auto& self, auto&& field) {
        field("red", self.red);
        field("blue", self.blue);
    }
};

// What a habit goes by, which gives the rows of its tally chart.
enum class Cue : std::uint8_t {
    Nothing,
    // A row for each weapon.
    OwnLast,
    YourLast,
    // Odd throws, and even ones.
    Turn,
    // It won, it lost, or it was a tie.
    Result,
};

struct Captain {
    std::string_view id;
    Cue cue = Cue::Nothing;
    // For each row, how many times in ten it picks each weapon.
    std::array<PerWeapon<int>, 3> tenths = {};

    [[nodiscard]] int rows() const;
    // The row of the throw that follows these. Empty if it has nothing to go by yet.
    [[nodiscard]] std::optional<int> rowAfter(std::span<const Throw> throws) const;
    // It is given only the throws that both have seen.
    [[nodiscard]] Weapon pickAfter(std::span<const Throw> throws, Random random) const;
};

inline constexpr int rungs = 12;

// From the bottom, which is 0.
const Captain& captainAt(int rung);

// How many more throws that weapon would have won than lost, against so many of each.
constexpr int gainOf(Weapon weapon, const PerWeapon<int>& picks) {
    return picks[loserTo(weapon)] - picks[winnerAgainst(weapon)];
}

Weapon bestAgainst(const PerWeapon<int>& picks);

} // namespace numberyard::squad
