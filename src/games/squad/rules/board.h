#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace numberyard::squad {

enum class Rules : std::uint8_t { Memory, Classic };
enum class Side : std::uint8_t { Red, Blue };
// In this order, each beats the one before it.
enum class Weapon : std::uint8_t { Rock, Paper, Scissors };
enum class Role : std::uint8_t { Plain, Flag, Decoy, Trap };

constexpr auto namesOf(Rules /*unused*/) {
    return std::to_array<std::string_view>({"memory", "classic"});
}

constexpr auto namesOf(Side /*unused*/) {
    return std::to_array<std::string_view>({"red", "blue"});
}

constexpr auto namesOf(Weapon /*unused*/) {
    return std::to_array<std::string_view>({"rock", "paper", "scissors"});
}

constexpr auto namesOf(Role /*unused*/) {
    return std::to_array<std::string_view>({"plain", "flag", "decoy", "trap"});
}

inline constexpr std::array sides{Side::Red, Side::Blue};
inline constexpr std::array weapons{Weapon::Rock, Weapon::Paper, Weapon::Scissors};
// A match ends after this many moves with no fighter lost.
inline constexpr int quietLimit = 40;

constexpr Side enemyOf(Side side) {
    return side == Side::Red ? Side::Blue : Side::Red;
}

constexpr Weapon winnerAgainst(Weapon weapon) {
    return static_cast<Weapon>((static_cast<int>(weapon) + 1) % 3);
}

constexpr Weapon loserTo(Weapon weapon) {
    return winnerAgainst(winnerAgainst(weapon));
}

constexpr bool beats(Weapon weapon, Weapon other) {
    return weapon == winnerAgainst(other);
}

// An array whose index is an enum.
template <typename Key, typename Value, std::size_t Size>
struct Table {
    std::array<Value, Size> values = {};

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
    bool operator==(const Table&) const = default;
};

template <typename Value>
using PerSide = Table<Side, Value, sides.size()>;
template <typename Value>
using PerWeapon = Table<Weapon, Value, weapons.size()>;

// The weapons that each squad starts with.
constexpr PerWeapon<int> startingMix(Rules rules) {
    return rules == Rules::Memory ? PerWeapon<int>{{4, 3, 3}} : PerWeapon<int>{{4, 4, 4}};
}

// Squares are numbered along the rows from the top left. Red's home is at the bottom.
struct Board {
    int columns = 5;
    int rows = 6;
    int homeRows = 2;

    static constexpr Board of(Rules rules) { return {rules == Rules::Memory ? 5 : 7}; }
    // Three a side.
    static constexpr Board guided() { return {3, 4, 1}; }

    [[nodiscard]] constexpr int squares() const { return columns * rows; }
    [[nodiscard]] constexpr int rowOf(int square) const { return square / columns; }
    [[nodiscard]] constexpr int columnOf(int square) const { return square % columns; }
    // How far a square is from this side's back row.
    [[nodiscard]] constexpr int advanceOf(Side side, int square) const {
        return side == Side::Blue ? rowOf(square) : rows - 1 - rowOf(square);
    }
    [[nodiscard]] constexpr bool isHome(Side side, int square) const {
        return square >= 0 && square < squares() && advanceOf(side, square) < homeRows;
    }
    // In steps up, down, left and right.
    [[nodiscard]] constexpr int distance(int from, int to) const {
        const auto gap = [](int a, int b) { return a < b ? b - a : a - b; };
        return gap(rowOf(from), rowOf(to)) + gap(columnOf(from), columnOf(to));
    }

    bool operator==(const Board&) const = default;
};

} // namespace numberyard::squad
