#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace numberyard::photon {

inline constexpr int leastSize = 3;
inline constexpr int mostSize = 16;
inline constexpr int mostCells = mostSize * mostSize;

// Clockwise.
enum class Heading : std::uint8_t { Right, Down, Left, Up };

inline constexpr std::array headings{Heading::Right, Heading::Down, Heading::Left, Heading::Up};

enum class Tilt : std::uint8_t { Slash, Backslash };

constexpr auto namesOf(Tilt /*unused*/) {
    return std::to_array<std::string_view>({"/", "\\"});
}

constexpr Heading reflected(Heading heading, Tilt tilt) {
    return static_cast<Heading>(static_cast<unsigned>(heading) ^ (tilt == Tilt::Slash ? 3U : 1U));
}

constexpr Tilt turned(Tilt tilt) {
    return tilt == Tilt::Slash ? Tilt::Backslash : Tilt::Slash;
}

enum class Colour : std::uint8_t { White, Red, Green, Blue };

constexpr auto namesOf(Colour /*unused*/) {
    return std::to_array<std::string_view>({"white", "red", "green", "blue"});
}

enum class Kind : std::uint8_t { Empty, Block, Source, Target, Mirror, Splitter, Filter };

constexpr auto namesOf(Kind /*unused*/) {
    return std::to_array<std::string_view>(
        {"empty", "block", "source", "target", "fixed", "splitter", "filter"});
}

// What its kind has no use for keeps its default.
struct Piece {
    Kind kind = Kind::Empty;
    Colour colour = Colour::White;
    Heading heading = Heading::Right;
    Tilt tilt = Tilt::Slash;

    static std::optional<Piece> fromLetter(char letter);
    [[nodiscard]] char letter() const;

    bool operator==(const Piece&) const = default;
};

// Every piece's letter. Level codes number the pieces by it, so it is only ever added to.
inline constexpr std::string_view pieceLetters = ".#TRGB/\\SZrgb>v<^ljhkLJHK6248";

// One of the pupil's. Cells are numbered along the rows from the top left.
struct Mirror {
    int cell = 0;
    Tilt tilt = Tilt::Slash;

    bool operator==(const Mirror&) const = default;

    static void fields(auto& self, auto&& field) {
        field("cell", self.cell);
        field("tilt", self.tilt);
    }
};

using Mirrors = std::vector<Mirror>;
using Rows = std::vector<std::string>;

// Why some rows are not a level. The row and column count from 0.
struct Flaw {
    enum class Cause : std::uint8_t { Size, NotSquare, UnknownLetter, SourceNotFiringIn, NoSource, NoTarget };

    Cause cause = Cause::Size;
    int row = 0;
    int column = 0;
};

// A square grid of pieces.
class Level {
public:
    explicit Level(int size = 8) : m_size(size), m_pieces(static_cast<std::size_t>(size) * size) {}

    // It may still lack a source or a target, as a draft does.
    static std::variant<Level, Flaw> fromRows(const Rows& rows);
    [[nodiscard]] Rows rows() const;
    [[nodiscard]] std::optional<Flaw> missingPiece() const;

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] int cellCount() const { return m_size * m_size; }
    [[nodiscard]] bool contains(int cell) const { return cell >= 0 && cell < cellCount(); }
    [[nodiscard]] const Piece& at(int cell) const { return m_pieces[cell]; }
    [[nodiscard]] bool isEmpty(int cell) const { return contains(cell) && at(cell).kind == Kind::Empty; }
    [[nodiscard]] std::vector<int> cellsOf(Kind kind) const;
    // -1 past the border.
    [[nodiscard]] int beyond(int cell, Heading heading) const;
    // Whether a source there, firing that way, has its back to the border.
    [[nodiscard]] bool firesIn(int cell, Heading heading) const;
    // Each on an empty cell of its own.
    [[nodiscard]] bool holds(const Mirrors& mirrors) const;

    void put(int cell, Piece piece) { m_pieces.at(cell) = piece; }

    bool operator==(const Level&) const = default;

private:
    int m_size;
    std::vector<Piece> m_pieces;
};

std::optional<Tilt> tiltAt(const Mirrors& mirrors, int cell);

} // namespace numberyard::photon
