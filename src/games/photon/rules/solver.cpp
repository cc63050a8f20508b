#include "games/photon/rules/solver.h"

#include "games/photon/rules/light.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace numberyard::photon {
namespace {

// The solver's grid has a wall all round, so that a step needs no test of the border.
constexpr int stride = mostSize + 1;
constexpr int spots = stride * (mostSize + 2);
constexpr std::array<int, 4> steps{1, stride, -1, -stride};

struct Ray {
    int spot = 0;
    Heading heading = Heading::Right;
    Colour colour = Colour::White;

    [[nodiscard]] unsigned bit() const {
        return 1U << ((4 * static_cast<unsigned>(colour)) + static_cast<unsigned>(heading));
    }
    [[nodiscard]] int step() const { return steps[static_cast<std::size_t>(heading)]; }
};

// Scratch for one board. Its stamp tells this board's marks from older ones, so nothing is cleared.
struct Note {
    int stamp = 0;
    // Where it comes among the empty cells that the light enters; -1 if it is dark.
    int order = -1;
    bool lit = false;
    // A bit for each way that light, or a look back from a target, has passed.
    unsigned rays = 0;
    unsigned looks = 0;
    // How many dark targets can see it, and the last of them.
    int watchers = 0;
    int watcher = -1;
};

class Solver {
public:
    Solver(const Level& level, Search search)
        : m_size(level.size()), m_search(search), m_allowed(search.least - 1) {
        m_grid.fill({Kind::Block});
        for (int cell = 0; cell < level.cellCount(); ++cell) {
            const int spot = spotOf(cell);
            const Piece& piece = m_grid[spot] = level.at(cell);
            if (piece.kind == Kind::Source)
                m_sources.push_back({spot, piece.heading, piece.colour});
            if (piece.kind == Kind::Target)
                m_targets.push_back(spot);
        }
        if (!couldAllBeReached())
            m_verdict = Verdict::Unsolvable;
    }

    // Tries up to so many more boards.
    std::optional<Solution> goOn(int boards) {
        for (; boards > 0 && !m_verdict; --boards)
            m_choices.empty() ? deepen() : tryNextChoice();
        if (!m_verdict)
            return {};
        return Solution{*m_verdict, m_verdict == Verdict::Solved ? m_placed : Mirrors(), m_tried};
    }

private:
    struct Choice {
        int spot = 0;
        Tilt tilt = Tilt::Slash;
        int order = 0;
        // How many mirrors come before it.
        std::size_t depth = 0;
    };

    Note& noteAt(int spot) {
        Note& note = m_notes[spot];
        if (note.stamp != m_stamp)
            note = {m_stamp};
        return note;
    }

    // False if the ray has been here before.
    bool visit(const Ray& ray) {
        Note& note = noteAt(ray.spot);
        return (std::exchange(note.rays, note.rays | ray.bit()) & ray.bit()) == 0;
    }

    // As if light could turn at every empty cell, or not, each time anew.
    bool couldAllBeReached() {
        ++m_stamp;
        for (const Ray& source : m_sources)
            shine<true>(source);
        return !m_targets.empty() &&
               std::ranges::all_of(m_targets, [this](int spot) { return noteAt(spot).lit; });
    }

    template <bool TurnsAnywhere>
    void shine(Ray ray) {
        while (true) {
            ray.spot += ray.step();
            const Piece& piece = m_grid[ray.spot];
            switch (piece.kind) {
            case Kind::Empty:
                if constexpr (TurnsAnywhere) {
                    if (!visit(ray))
                        return;
                    for (const Tilt tilt : {Tilt::Slash, Tilt::Backslash})
                        shine<true>({ray.spot, reflected(ray.heading, tilt), ray.colour});
                } else if (Note& note = noteAt(ray.spot); note.order < 0) {
                    note.order = m_pathLength;
                    m_path[m_pathLength++] = ray.spot;
                }
                break;
            case Kind::Target: noteAt(ray.spot).lit |= wakes(ray.colour, piece.colour); break;
            // Mirrors alone cannot close a loop: light run backwards would have to reach its source.
            case Kind::Mirror: ray.heading = reflected(ray.heading, piece.tilt); break;
            case Kind::Splitter:
                if (!visit(ray))
                    return;
                shine<TurnsAnywhere>({ray.spot, reflected(ray.heading, piece.tilt), ray.colour});
                break;
            case Kind::Filter:
                if (!filtered(ray.colour, piece.colour))
                    return;
                ray.colour = piece.colour;
                break;
            case Kind::Block:
            case Kind::Source: return;
            }
        }
    }

    // Marks the open cells from which a new mirror could send light to the target. Returns how many.
    int lookBack(Ray ray, int target, int settled) {
        int open = 0;
        while (true) {
            ray.spot += ray.step();
            const Piece& piece = m_grid[ray.spot];
            if (piece.kind == Kind::Block || piece.kind == Kind::Source || ray.spot == target)
                return open;
            Note& note = noteAt(ray.spot);
            const bool first = std::exchange(note.watcher, target) != target;
            if (piece.kind == Kind::Empty && first && (note.order < 0 || note.order >= settled)) {
                m_mostWatchers = std::max(m_mostWatchers, ++note.watchers);
                ++open;
            } else if (piece.kind == Kind::Mirror) {
                ray.heading = reflected(ray.heading, piece.tilt);
            } else if (piece.kind == Kind::Splitter) {
                const unsigned before = first ? 0 : note.looks;
                note.looks = before | ray.bit();
                if ((before & ray.bit()) != 0)
                    return open;
                open += lookBack({ray.spot, reflected(ray.heading, piece.tilt)}, target, settled);
            }
        }
    }

    // Returns how many targets are dark, or -1 if one of them can never be lit.
    int survey(int settled, bool looksBack) {
        ++m_stamp;
        m_pathLength = m_mostWatchers = 0;
        for (const Ray& source : m_sources)
            shine<false>(source);
        int dark = 0;
        for (const int target : m_targets) {
            if (noteAt(target).lit)
                continue;
            ++dark;
            int open = looksBack ? 0 : 1;
            for (std::size_t way = 0; way < headings.size() && looksBack; ++way)
                open += lookBack({target, headings[way]}, target, settled);
            if (open == 0)
                return -1;
        }
        return dark;
    }

    // The first `settled` cells of the light's path stay empty, so each set of mirrors is tried once.
    void tryBoard(int settled) {
        if (++m_tried > m_search.budget) {
            m_verdict = Verdict::OverBudget;
            return;
        }
        const int allowed = m_allowed - static_cast<int>(m_placed.size());
        const int dark = survey(settled, allowed > 0);
        if (dark == 0)
            m_verdict = Verdict::Solved;
        if (dark <= 0)
            return;
        // One mirror serves at most `m_mostWatchers` of the dark targets.
        const int needed = allowed == 0 ? 1 : (dark + m_mostWatchers - 1) / m_mostWatchers;
        m_wantedMore = m_wantedMore || needed >= allowed;
        if (needed > allowed)
            return;

        // With none to spare, the next mirror must be in sight of a target; the last, of all of them.
        const int leastWatchers = allowed == 1 ? dark : static_cast<int>(needed == allowed);
        for (int order = settled; order < m_pathLength; ++order) {
            if (m_notes[m_path[order]].watchers < leastWatchers)
                continue;
            for (const Tilt tilt : {Tilt::Backslash, Tilt::Slash})
                m_choices.push_back({m_path[order], tilt, order, m_placed.size()});
        }
    }

    void liftMirrorsTo(std::size_t depth) {
        for (; m_placed.size() > depth; m_placed.pop_back())
            m_grid[spotOf(m_placed.back().cell)] = {};
    }

    void tryNextChoice() {
        const Choice choice = m_choices.back();
        m_choices.pop_back();
        liftMirrorsTo(choice.depth);
        m_grid[choice.spot] = {.kind = Kind::Mirror, .tilt = choice.tilt};
        m_placed.push_back({(((choice.spot / stride) - 1) * m_size) + (choice.spot % stride), choice.tilt});
        tryBoard(choice.order);
    }

    // Starts again from the empty board, with one more mirror.
    void deepen() {
        liftMirrorsTo(0);
        if (!std::exchange(m_wantedMore, false))
            m_verdict = Verdict::Unsolvable;
        else if (++m_allowed > m_search.most)
            m_verdict = Verdict::NeedsMore;
        else
            tryBoard(0);
    }

    [[nodiscard]] int spotOf(int cell) const { return (((cell / m_size) + 1) * stride) + (cell % m_size); }

    int m_size;
    Search m_search;
    int m_allowed;
    std::optional<Verdict> m_verdict;
    std::array<Piece, spots> m_grid;
    std::vector<Ray> m_sources;
    std::vector<int> m_targets;

    Mirrors m_placed;
    // Those still to try, of every board on the way down. The next is last.
    std::vector<Choice> m_choices;
    int m_tried = 0;
    // Something was left untried for want of mirrors.
    bool m_wantedMore = true;

    // Of the latest survey.
    int m_stamp = 0;
    std::array<Note, spots> m_notes;
    std::array<int, mostCells> m_path{};
    int m_pathLength = 0;
    int m_mostWatchers = 0;
};

} // namespace

Solution solve(const Level& level, Search search) {
    return finished(solving(level, search));
}

Steps<Solution> solving(const Level& level, Search search) {
    constexpr int boardsInAStep = 4000;
    return [solver = std::make_shared<Solver>(level, search)] { return solver->goOn(boardsInAStep); };
}

} // namespace numberyard::photon
