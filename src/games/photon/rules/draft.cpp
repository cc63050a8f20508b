#include "games/photon/rules/draft.h"

#include <algorithm>

namespace numberyard::photon {
namespace {

// Every way that such a piece can stand on the cell.
std::vector<Piece> stancesOf(const Level& level, int cell, Kind kind, Colour colour) {
    switch (kind) {
    case Kind::Empty:
    case Kind::Block: return {{kind}};
    case Kind::Target: return {{kind, colour}};
    case Kind::Filter: return {{kind, colour == Colour::White ? Colour::Red : colour}};
    case Kind::Mirror:
    case Kind::Splitter:
        return {{.kind = kind, .tilt = Tilt::Slash}, {.kind = kind, .tilt = Tilt::Backslash}};
    case Kind::Source: break;
    }
    std::vector<Piece> stances;
    for (const Heading heading : headings) {
        if (level.firesIn(cell, heading))
            stances.push_back({kind, colour, heading});
    }
    return stances;
}

} // namespace

Level edited(Level level, int cell, Kind kind, Colour colour) {
    const std::vector<Piece> stances =
        level.contains(cell) ? stancesOf(level, cell, kind, colour) : std::vector<Piece>();
    if (stances.empty())
        return level;
    const auto now = std::ranges::find(stances, level.at(cell));
    if (now == stances.end())
        level.put(cell, stances.front());
    else
        level.put(cell, now + 1 == stances.end() ? Piece{} : *(now + 1));
    return level;
}

Level withPieceMoved(Level level, int from, int to) {
    if (!level.contains(from) || !level.isEmpty(to))
        return level;
    Piece piece = level.at(from);
    const std::vector<Piece> stances = stancesOf(level, to, piece.kind, piece.colour);
    if (stances.empty())
        return level;
    if (std::ranges::count(stances, piece) == 0)
        piece = stances.front();
    level.put(from, {});
    level.put(to, piece);
    return level;
}

Level resized(const Level& level, int size) {
    Level result(size);
    for (int cell = 0; cell < level.cellCount(); ++cell) {
        const Piece& piece = level.at(cell);
        const bool source = piece.kind == Kind::Source;
        const int row = source && piece.heading == Heading::Up ? size - 1 : cell / level.size();
        const int column = source && piece.heading == Heading::Left ? size - 1 : cell % level.size();
        if (piece.kind != Kind::Empty && std::max(row, column) < size)
            result.put((row * size) + column, piece);
    }
    return result;
}

} // namespace numberyard::photon
