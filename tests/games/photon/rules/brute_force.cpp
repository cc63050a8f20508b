#include "games/photon/rules/brute_force.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <string_view>

namespace numberyard::test::brute {
namespace {

constexpr std::string_view sources = ">v<^ljhkLJHK6248";
constexpr std::string_view targets = "TRGB";
constexpr std::string_view filters = " rgb";

struct Lighting {
    explicit Lighting(const Grid& board) : grid(board), size(static_cast<int>(board.size())) {
        for (int cell = 0; cell < size * size; ++cell) {
            const char letter = grid[cell / size][cell % size];
            if (const std::size_t source = letter == '.' ? std::string_view::npos : sources.find(letter);
                source != std::string_view::npos)
                shine(cell % size, cell / size, std::array{1, 0, -1, 0}.at(source % 4),
                      std::array{0, 1, 0, -1}.at(source % 4), source / 4);
        }
    }

    void shine(int x, int y, int dx, int dy, std::size_t colour) {
        x += dx;
        y += dy;
        if (x < 0 || y < 0 || x >= size || y >= size)
            return;
        const char letter = grid[y][x];
        const int way = (((y * size) + x) * 9) + ((dx + 1) * 3) + dy + 1;
        const std::size_t state = (static_cast<std::size_t>(way) * 4) + colour;
        if (letter == '#' || (letter != '.' && sources.find(letter) != std::string_view::npos) || seen[state])
            return;
        seen[state] = true;
        lit[(y * size) + x] =
            lit[(y * size) + x] || letter == '.' || letter == 'T' || letter == targets[colour];
        if (letter == '/' || letter == 'S')
            shine(x, y, -dy, -dx, colour);
        if (letter == '\\' || letter == 'Z')
            shine(x, y, dy, dx, colour);
        const std::size_t filter = letter == '.' ? std::string_view::npos : filters.find(letter);
        if (filter != std::string_view::npos && (colour == 0 || colour == filter))
            shine(x, y, dx, dy, filter);
        if (filter == std::string_view::npos && letter != '/' && letter != '\\')
            shine(x, y, dx, dy, colour);
    }

    [[nodiscard]] bool wins() const {
        for (int cell = 0; cell < size * size; ++cell) {
            const char letter = grid[cell / size][cell % size];
            if (letter != '.' && !lit[cell] && targets.find(letter) != std::string_view::npos)
                return false;
        }
        return true;
    }

    const Grid& grid;
    int size;
    std::bitset<256> lit;
    std::bitset<std::size_t{256} * 36> seen;
};

void fillFrom(Grid& grid, std::size_t cell, int used, int& best) {
    if (cell == grid.size() * grid.size()) {
        if ((best < 0 || used < best) && wins(grid))
            best = used;
        return;
    }
    fillFrom(grid, cell + 1, used, best);
    char& letter = grid[cell / grid.size()][cell % grid.size()];
    if (letter != '.')
        return;
    for (const char mirror : {'/', '\\'}) {
        letter = mirror;
        fillFrom(grid, cell + 1, used + 1, best);
    }
    letter = '.';
}

bool winsWithin(Grid& grid, int mirrors, long& boards) {
    const Lighting light(grid);
    if (--boards < 0 || light.wins() || mirrors == 0)
        return light.wins();
    for (int cell = 0; cell < light.size * light.size; ++cell) {
        char& letter = grid[cell / light.size][cell % light.size];
        if (letter != '.' || !light.lit[cell])
            continue;
        for (const char mirror : {'/', '\\'}) {
            letter = mirror;
            if (winsWithin(grid, mirrors - 1, boards))
                return true;
        }
        letter = '.';
    }
    return false;
}

} // namespace

bool wins(const Grid& grid) {
    return Lighting(grid).wins();
}

int parOfEveryBoard(const Grid& grid) {
    Grid board = grid;
    int best = -1;
    fillFrom(board, 0, 0, best);
    return best;
}

std::optional<int> parByLitCells(const Grid& grid, long boards) {
    Grid board = grid;
    for (int mirrors = 0; boards > 0; ++mirrors) {
        if (winsWithin(board, mirrors, boards))
            return mirrors;
    }
    return std::nullopt;
}

} // namespace numberyard::test::brute
