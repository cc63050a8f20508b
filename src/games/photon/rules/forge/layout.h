#pragma once

#include "games/photon/rules/forge/part.h"

#include <bitset>
#include <vector>

namespace numberyard::photon::forge {

inline constexpr int leastSide = 4;
inline constexpr int mostSide = 9;
// More would make too many beams to read.
inline constexpr int mostJunctions = 6;
inline constexpr int mostStocks = 5;
inline constexpr int mostInATray = 12;

using Spots = std::bitset<static_cast<std::size_t>(mostSide) * mostSide>;

// How a level is played. Level codes hold these numbers.
enum class Rule : std::uint8_t {
    Open,
    // Pieces are placed by their coordinates, from the bottom left or from the middle.
    Plot,
    Quadrants,
    // From here on, the lasers are off until they are fired.
    Blind,
    // From here on, the mirrors must also be symmetrical: about one line, two, or the middle.
    Upright,
    Flat,
    Falling,
    Rising,
    Cross,
    HalfTurn,
};

constexpr auto namesOf(Rule /*unused*/) {
    return std::to_array<std::string_view>(
        {"open", "plot", "quadrants", "blind", "upright", "flat", "falling", "rising", "cross", "half-turn"});
}

// So many alike, in a tray.
struct Stock {
    Part part;
    int count = 1;

    bool operator==(const Stock&) const = default;
};

// A piece from the tray. Cells are numbered along the rows from the top left.
struct Placed {
    int cell = 0;
    int stock = 0;
    int stance = 0;

    bool operator==(const Placed&) const = default;

    static void fields(auto& self, auto&& field) {
        field("cell", self.cell);
        field("stock", self.stock);
        field("stance", self.stance);
    }
};

using Board = std::vector<Placed>;

// Null if there is none.
const Placed* placedAt(const Board& board, int cell);

struct Point {
    int across = 0;
    int up = 0;

    bool operator==(const Point&) const = default;
};

// A square grid of pieces that cannot be moved, and a tray of those that can.
struct Layout {
    int side = 6;
    std::vector<Part> parts = std::vector<Part>(static_cast<std::size_t>(side) * side);
    std::vector<Stock> tray = {};
    Rule rule = Rule::Open;

    // Empty unless it is sound. It may still lack a laser or a crystal, as a draft does.
    static std::optional<Layout> fromText(std::string_view text);
    [[nodiscard]] std::string text() const;
    // As "2,3=x2 4,1=/", by row and column.
    [[nodiscard]] std::optional<Board> boardIn(std::string_view text) const;
    [[nodiscard]] std::string textOf(const Board& board) const;

    [[nodiscard]] bool isSound() const;
    [[nodiscard]] bool contains(int cell) const { return cell >= 0 && cell < side * side; }
    [[nodiscard]] const Part& at(int cell) const { return parts.at(static_cast<std::size_t>(cell)); }
    Part& at(int cell) { return parts.at(static_cast<std::size_t>(cell)); }
    // On the grid or in the tray.
    [[nodiscard]] int countOf(Kind kind) const;
    // Its strengths matter, and so are shown.
    [[nodiscard]] bool isNumbered() const;
    [[nodiscard]] bool isPlotted() const { return rule == Rule::Plot || rule == Rule::Quadrants; }
    [[nodiscard]] bool isBlind() const { return rule >= Rule::Blind; }
    [[nodiscard]] bool isSymmetrical() const { return rule >= Rule::Upright; }

    [[nodiscard]] const Part& stocked(int stock) const {
        return tray.at(static_cast<std::size_t>(stock)).part;
    }
    [[nodiscard]] Part partOf(const Placed& placed) const {
        return stocked(placed.stock).inStance(placed.stance);
    }
    [[nodiscard]] int leftOf(int stock, const Board& board) const;
    // Whether that stock may stand on the cell, if no other piece does.
    [[nodiscard]] bool takes(int cell, int stock) const;
    [[nodiscard]] bool holds(const Board& board) const;
    // The grid, with the board's pieces on it.
    [[nodiscard]] std::vector<Part> partsWith(const Board& board) const;
    void stock(const Part& part);

    [[nodiscard]] Point pointOf(int cell) const;
    // -1 if it is off the grid.
    [[nodiscard]] int cellAt(Point point) const;

    bool operator==(const Layout&) const = default;
};

// The mirrors that a symmetrical layout still lacks, as cells and stances.
std::vector<std::pair<int, int>> missingTwins(const Layout& layout, const std::vector<Part>& parts);

// The words of a line, or with '\n' the lines of a text.
std::vector<std::string_view> piecesOf(std::string_view text, char separator = ' ');

} // namespace numberyard::photon::forge
