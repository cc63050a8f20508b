#include "games/photon/rules/generator.h"

#include "core/random.h"
#include "games/photon/rules/code.h"
#include "games/photon/rules/light.h"
#include "games/photon/rules/solver.h"

#include <algorithm>

namespace numberyard::photon {
namespace {

// Boards that the solver may try before the generator settles for a par one lower.
constexpr int patience = 75000;

// The share of waves that aim for each par, from the least of the band upwards.
std::vector<double> parWeights(int difficulty) {
    static const std::array<std::vector<double>, Recipe::hardest> weights{{{1},
                                                                           {1},
                                                                           {1, 0},
                                                                           {3, 1},
                                                                           {1, 2},
                                                                           {1, 0, 0},
                                                                           {1, 1, 0},
                                                                           {1, 4, 0},
                                                                           {0, 2, 1},
                                                                           {0, 1, 2},
                                                                           {1, 0, 0},
                                                                           {1, 1, 0},
                                                                           {1, 4, 1},
                                                                           {0, 2, 1},
                                                                           {0, 1, 1},
                                                                           {3, 5, 2}}};
    return weights.at(difficulty - 1);
}

// Scatters sources and targets, then blocks the best way between them until the best takes enough mirrors.
class Builder {
public:
    explicit Builder(Recipe recipe)
        : m_random(recipe.variant, static_cast<std::uint64_t>(recipe.difficulty)),
          m_band(bandOf(recipe.difficulty)),
          m_par(m_band.par.least + static_cast<int>(m_random.weighted(parWeights(recipe.difficulty)))) {}

    Puzzle build() {
        while (true) {
            scatter();
            if (harden())
                return {.id = 0, .rows = m_level.rows(), .solution = m_solution, .code = {}};
            if (m_patience <= 0) {
                m_par = std::max(m_band.par.least, m_par - 1);
                m_patience = patience / 3;
            }
        }
    }

private:
    int among(const std::vector<int>& cells) {
        return cells.at(m_random.between(0, static_cast<int>(cells.size()) - 1));
    }

    // Pieces keep apart, so that each reads clearly and no source is boxed in.
    [[nodiscard]] bool isClear(int cell, Kind of) const {
        return m_level.isEmpty(cell) && std::ranges::none_of(headings, [&](Heading heading) {
                   const int next = m_level.beyond(cell, heading);
                   return next >= 0 && m_level.at(next).kind == of;
               });
    }

    void addSource() {
        const int last = m_level.size() - 1;
        const auto heading = static_cast<Heading>(m_random.between(0, 3));
        const int along = m_random.between(1, last - 1);
        const int edge = heading == Heading::Right || heading == Heading::Down ? 0 : last;
        const bool level = heading == Heading::Right || heading == Heading::Left;
        const int cell = level ? (along * m_level.size()) + edge : (edge * m_level.size()) + along;
        if (isClear(cell, Kind::Source))
            m_level.put(cell, {Kind::Source, Colour::White, heading});
        else
            addSource();
    }

    // On any clear cell but those given.
    void add(Kind kind, const std::vector<int>& avoided) {
        std::vector<int> cells = m_level.cellsOf(Kind::Empty);
        std::erase_if(cells, [&](int cell) {
            return std::ranges::count(avoided, cell) > 0 || !isClear(cell, Kind::Source) ||
                   (kind == Kind::Target && !isClear(cell, kind));
        });
        m_level.put(among(cells), {kind});
    }

    void scatter() {
        m_level = Level(m_band.size);
        // A lone target rarely takes more than three mirrors.
        const int targets = m_random.between(std::min(m_band.targets.most, m_par > 3 ? 2 : 1),
                                             std::min(m_band.targets.most, m_par));
        for (int sources = m_random.between(1, std::min(m_band.sources.most, targets)); sources > 0;
             --sources)
            addSource();
        const std::vector<int> lit = trace(m_level, {}).path;
        for (int count = 0; count < targets; ++count)
            add(Kind::Target, lit);
        for (int count = 0; count < m_band.blocks.least / 2; ++count)
            add(Kind::Block, {});
    }

    bool harden() {
        for (int least = 1;;) {
            const Solution found = solve(m_level, {least, m_par, m_patience});
            m_patience -= found.boardsTried;
            if (found.verdict != Verdict::Solved)
                return false;
            m_solution = found.mirrors;
            // A block never lowers par, so the next search starts from this one's answer.
            least = static_cast<int>(m_solution.size());
            std::vector<int> way = trace(m_level, m_solution).path;
            const int blocks = static_cast<int>(m_level.cellsOf(Kind::Block).size());
            if (least == m_par) {
                for (int wanted = m_random.between(m_band.blocks.least, m_band.blocks.most); wanted > blocks;
                     --wanted)
                    add(Kind::Block, way);
                return true;
            }
            std::erase_if(way, [this](int cell) { return !isClear(cell, Kind::Source) || !spoils(cell); });
            if (blocks == m_band.blocks.most || way.empty())
                return false;
            m_level.put(among(way), {Kind::Block});
        }
    }

    [[nodiscard]] bool spoils(int cell) const {
        Level blocked = m_level;
        blocked.put(cell, {Kind::Block});
        return tiltAt(m_solution, cell) || !trace(blocked, m_solution).wins;
    }

    Random m_random;
    Band m_band;
    int m_par;
    int m_patience = patience;
    Level m_level;
    Mirrors m_solution;
};

} // namespace

Recipe Recipe::of(std::uint64_t seed, int difficulty) {
    // Forked, because neighbouring seeds and streams begin with the same number.
    Random random = Random(seed, static_cast<std::uint64_t>(difficulty)).fork();
    return {std::clamp(difficulty, 1, hardest), random.next() >> (32 - variantBits)};
}

Band bandOf(int difficulty) {
    if (difficulty <= 5)
        return {8, {0, 3}, {1, 1}, {1, 1}, difficulty <= 2 ? Range{1, 1} : Range{2, 3}};
    if (difficulty <= 10)
        return {10, {3, 6}, {1, 2}, {1, 2}, {2, 4}};
    return {12, {5, 10}, {1, 3}, {1, 3}, difficulty <= 15 ? Range{3, 5} : Range{4, 6}};
}

Puzzle generate(Recipe recipe) {
    Puzzle puzzle = Builder(recipe).build();
    puzzle.id = -((static_cast<int>(recipe.variant >> 1U) * Recipe::hardest) + recipe.difficulty);
    puzzle.code = codeOf(recipe);
    return puzzle;
}

} // namespace numberyard::photon
