#include "games/photon/rules/hint.h"

#include "games/photon/rules/light.h"
#include "games/photon/rules/solver.h"

#include <algorithm>

namespace numberyard::photon {
namespace {

// Small enough that a hint needs no worker: all its searches together take a few milliseconds.
constexpr int boardsPerTry = 2500;

} // namespace

Mirrors goalFrom(const Level& level, const Mirrors& board, const Mirrors& solution) {
    const int allowed = static_cast<int>(solution.size()) + 2;
    Mirrors kept;
    for (const int cell : trace(level, board).path) {
        if (const std::optional<Tilt> tilt = tiltAt(board, cell); tilt && std::ssize(kept) < allowed)
            kept.push_back({cell, *tilt});
    }
    // A pupil who is on the way to par stays on it.
    if (std::ranges::all_of(
            kept, [&](const Mirror& mirror) { return tiltAt(solution, mirror.cell) == mirror.tilt; }))
        return solution;
    for (; !kept.empty(); kept.pop_back()) {
        Level withKept = level;
        for (const Mirror& mirror : kept)
            withKept.put(mirror.cell, {.kind = Kind::Mirror, .tilt = mirror.tilt});
        const Solution rest = solve(withKept, {0, allowed - static_cast<int>(kept.size()), boardsPerTry});
        if (rest.verdict == Verdict::Solved) {
            kept.insert(kept.end(), rest.mirrors.begin(), rest.mirrors.end());
            return kept;
        }
    }
    return solution;
}

int firstDifference(const Level& level, const Mirrors& board, const Mirrors& goal) {
    for (const int cell : trace(level, goal).path) {
        if (tiltAt(board, cell) != tiltAt(goal, cell))
            return cell;
    }
    return -1;
}

int costlyStray(const Mirrors& board, const Mirrors& goal, int par) {
    Mirrors strays = board;
    std::erase_if(strays, [&](const Mirror& mirror) { return tiltAt(goal, mirror.cell).has_value(); });
    return !strays.empty() && std::ssize(strays) + std::ssize(goal) > par + 2 ? strays.back().cell : -1;
}

} // namespace numberyard::photon
