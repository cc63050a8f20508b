#include "games/photon/rules/level.h"

#include <algorithm>

namespace numberyard::photon {
namespace {

// In the order of pieceLetters.
constexpr auto allPieces = [] {
    constexpr std::array colours{Colour::White, Colour::Red, Colour::Green, Colour::Blue};
    std::array<Piece, pieceLetters.size()> pieces{Piece{}, Piece{Kind::Block}};
    std::size_t next = 2;
    for (const Colour colour : colours)
        pieces.at(next++) = {Kind::Target, colour};
    for (const Kind kind : {Kind::Mirror, Kind::Splitter}) {
        for (const Tilt tilt : {Tilt::Slash, Tilt::Backslash})
            pieces.at(next++) = {.kind = kind, .tilt = tilt};
    }
    for (const Colour colour : {Colour::Red, Colour::Green, Colour::Blue})
        pieces.at(next++) = {Kind::Filter, colour};
    for (const Colour colour : colours) {
        for (const Heading heading : headings)
            pieces.at(next++) = {Kind::Source, colour, heading};
    }
    return pieces;
}();

} // namespace

std::optional<Piece> Piece::fromLetter(char letter) {
    const std::size_t index = pieceLetters.find(letter);
    return index == std::string_view::npos ? std::nullopt : std::optional(allPieces.at(index));
}

char Piece::letter() const {
    return pieceLetters.at(static_cast<std::size_t>(std::ranges::find(allPieces, *this) - allPieces.begin()));
}

std::variant<Level, Flaw> Level::fromRows(const Rows& rows) {
    if (rows.size() < leastSize || rows.size() > mostSize)
        return Flaw{Flaw::Cause::Size};
    Level level(static_cast<int>(rows.size()));
    for (int row = 0; row < level.size(); ++row) {
        for (int column = 0; const char letter : rows[row]) {
            if (!Piece::fromLetter(letter))
                return Flaw{Flaw::Cause::UnknownLetter, row, column};
            ++column;
        }
        if (rows[row].size() != rows.size())
            return Flaw{Flaw::Cause::NotSquare, row};
    }
    for (int cell = 0; cell < level.cellCount(); ++cell) {
        const int row = cell / level.size();
        const int column = cell % level.size();
        const Piece piece = Piece::fromLetter(rows[row][column]).value_or(Piece{});
        if (piece.kind == Kind::Source && !level.firesIn(cell, piece.heading))
            return Flaw{Flaw::Cause::SourceNotFiringIn, row, column};
        level.put(cell, piece);
    }
    return level;
}

Rows Level::rows() const {
    Rows rows(m_size);
    for (int cell = 0; cell < cellCount(); ++cell)
        rows[cell / m_size] += at(cell).letter();
    return rows;
}

std::optional<Flaw> Level::missingPiece() const {
    if (cellsOf(Kind::Source).empty())
        return Flaw{Flaw::Cause::NoSource};
    return cellsOf(Kind::Target).empty() ? std::optional(Flaw{Flaw::Cause::NoTarget}) : std::nullopt;
}

std::vector<int> Level::cellsOf(Kind kind) const {
    std::vector<int> cells;
    for (int cell = 0; cell < cellCount(); ++cell) {
        if (at(cell).kind == kind)
            cells.push_back(cell);
    }
    return cells;
}

int Level::beyond(int cell, Heading heading) const {
    const int across = std::array{1, 0, -1, 0}.at(static_cast<std::size_t>(heading));
    const int down = std::array{0, 1, 0, -1}.at(static_cast<std::size_t>(heading));
    const int row = (cell / m_size) + down;
    const int column = (cell % m_size) + across;
    return std::min(row, column) < 0 || std::max(row, column) >= m_size ? -1 : (row * m_size) + column;
}

bool Level::firesIn(int cell, Heading heading) const {
    return beyond(cell, static_cast<Heading>(static_cast<unsigned>(heading) ^ 2U)) < 0;
}

bool Level::holds(const Mirrors& mirrors) const {
    return std::ranges::all_of(mirrors, [&](const Mirror& mirror) {
        return isEmpty(mirror.cell) && std::ranges::count(mirrors, mirror.cell, &Mirror::cell) == 1;
    });
}

std::optional<Tilt> tiltAt(const Mirrors& mirrors, int cell) {
    const auto found = std::ranges::find(mirrors, cell, &Mirror::cell);
    return found == mirrors.end() ? std::nullopt : std::optional(found->tilt);
}

} // namespace numberyard::photon
