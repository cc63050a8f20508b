#include "games/photon/rules/forge/maker.h"

#include "core/random.h"
#include "games/photon/rules/forge/fewest.h"
#include "games/photon/rules/forge/forge_code.h"
#include "games/photon/rules/forge/shine.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace numberyard::photon::forge {
namespace {

// Boards that the solver may try on one machine before it is given up for another.
constexpr int patience = 60000;
constexpr double leastUse = 0.4;

// The first wave of each thing.
constexpr auto arrivals = std::to_array<std::pair<Kind, int>>({{Kind::Mirror, 1},
                                                               {Kind::Lens, 1},
                                                               {Kind::Half, 2},
                                                               {Kind::Dimmer, 3},
                                                               {Kind::Third, 4},
                                                               {Kind::Combiner, 5},
                                                               {Kind::Filter, 6},
                                                               {Kind::Turner, 8}});
constexpr int firstColours = 6;
constexpr int firstShy = 7;
constexpr int firstFractions = 9;

std::vector<int> cellsOf(const Layout& layout, const Ray& ray) {
    std::vector<int> cells;
    for (int step = 1; step <= ray.length / 2; ++step)
        cells.push_back(ray.from + (step * ((downOf(ray.way) * layout.side) + acrossOf(ray.way))));
    return cells;
}

// Builds a machine that works, puts crystals at the ends of its light, and takes some pieces out for the
// tray. It then blocks each shorter way that the solver finds.
class Maker {
public:
    explicit Maker(Recipe recipe)
        : m_random(recipe.variant, static_cast<std::uint64_t>(recipe.difficulty) + Recipe::hardest),
          m_wave(recipe.difficulty), m_par(std::min(4, 2 + ((m_wave + 2) / 5))),
          m_coloured(m_wave >= firstColours && m_random.chance(0.2)),
          m_fractions(!m_coloured && m_wave >= firstFractions && m_random.chance(0.4)),
          m_lasers(m_wave >= 5 && m_random.chance(m_coloured ? 0.7 : 0.35) ? 2 : 1) {}

    std::optional<Puzzle> tryOne() {
        m_layout = {m_wave <= 4 ? 5 : 6};
        m_pieces.clear();
        for (int laser = 0; laser < m_lasers; ++laser)
            addLaser(laser);
        const int pieces = m_par + m_random.between(m_wave < 5 ? 1 : 0, 2);
        for (int tries = 0; tries < 40 && std::ssize(m_pieces) < pieces; ++tries)
            addPiece();
        if (std::ssize(m_pieces) < pieces || !addCrystals() || !fillsTheBoard() || !fillTray())
            return std::nullopt;
        addBlocks();
        return harden() ? std::optional(Puzzle{m_layout.text(), m_answer}) : std::nullopt;
    }

private:
    [[nodiscard]] bool isEmpty(int cell) const { return m_layout.at(cell).kind == Kind::Empty; }

    // The second fires across the first, so that a combiner can take both.
    void addLaser(int which) {
        const int last = m_layout.side - 1;
        m_firing = which == 0 ? m_random.between(0, 3) : (m_firing + m_random.anyOf({1, 3})) % 4;
        const int along = m_random.between(1, last - 1);
        const int edge = m_firing < 2 ? 0 : last;
        Part laser{Kind::Laser, static_cast<std::uint8_t>(m_firing), Hue::White, 1};
        if (m_coloured && m_lasers > 1)
            laser.hue = m_random.anyOf({Hue::Red, Hue::Green, Hue::Blue});
        else if (!m_coloured)
            laser.number = m_fractions ? m_random.anyOf({1, 1, 2, 3})
                                       : m_random.anyOf({2, 3, 4, 5, 6, 8, 9, 10, 12, 18, 24});
        m_layout.at(m_firing % 2 == 0 ? (along * m_layout.side) + edge : (edge * m_layout.side) + along) =
            laser;
    }

    Part anyPiece() {
        std::vector<Kind> kinds{Kind::Mirror};
        for (const auto& [kind, wave] : arrivals) {
            const bool counts = kind == Kind::Lens || kind == Kind::Dimmer;
            if (wave <= m_wave && (m_coloured ? !counts : kind != Kind::Filter))
                kinds.push_back(kind);
        }
        Part part{m_random.anyOf(kinds)};
        if (part.kind == Kind::Lens)
            part.number = m_random.between(2, 5);
        else if (part.kind == Kind::Dimmer)
            part.number = m_random.between(1, m_fractions ? 1 : 9);
        else if (part.kind == Kind::Turner)
            part.number = m_random.anyOf({45, 45, 135});
        else if (part.kind == Kind::Filter)
            part.hue = m_random.anyOf({Hue::Red, Hue::Green, Hue::Blue});
        return part.inStance(m_random.between(0, part.stances() - 1));
    }

    [[nodiscard]] bool isFriendly(const Ray& ray) const {
        const Fraction& strength = ray.strength;
        return m_coloured || (m_fractions ? strength.denominator() <= 8 && strength <= 4
                                          : strength.isWhole() && strength <= 60);
    }

    // The empty cells of light that runs into a wall, with how many such rays cross each.
    [[nodiscard]] std::vector<int> looseEnds(const Shine& shine) const {
        std::vector<int> crossings(m_layout.parts.size());
        for (const Ray& ray : shine.rays) {
            for (const int cell : cellsOf(m_layout, ray))
                crossings[cell] += ray.length % 2 == 1 && isEmpty(cell) ? 1 : -mostSide;
        }
        return crossings;
    }

    // Every piece passes light on, and has room after it for a number or a crystal.
    [[nodiscard]] bool works() const {
        const Shine shine = shineOn(m_layout, {});
        const auto passesOn = [&](int cell) {
            return std::ranges::any_of(shine.rays,
                                       [cell](const Ray& ray) { return ray.from == cell && ray.length > 2; });
        };
        // Splitters fill a board so easily that they would crowd out the rest.
        const auto wasted = std::ranges::count(shine.rays, 1, &Ray::length);
        return m_layout.countOf(Kind::Half) + m_layout.countOf(Kind::Third) <= (m_wave < 8 ? 1 : 2) &&
               wasted == 0 && m_layout.isSound() && std::ranges::all_of(m_pieces, passesOn) &&
               std::ranges::all_of(shine.rays, [this](const Ray& ray) { return isFriendly(ray); });
    }

    void addPiece() {
        const std::vector<int> crossings = looseEnds(shineOn(m_layout, {}));
        const bool joins = m_wave >= 5 && std::ranges::count(crossings, 2) > 0 && m_random.chance(0.3);
        const Part part = joins ? Part{Kind::Combiner}.inStance(m_random.between(0, 3)) : anyPiece();
        std::vector<int> cells;
        for (int cell = 0; m_layout.contains(cell); ++cell) {
            if (crossings[cell] == (part.kind == Kind::Combiner ? 2 : 1))
                cells.push_back(cell);
        }
        if (cells.empty())
            return;
        m_pieces.push_back(m_random.anyOf(cells));
        m_layout.at(m_pieces.back()) = part;
        if (works())
            return;
        m_layout.at(m_pieces.back()) = {};
        m_pieces.pop_back();
    }

    bool addCrystals() {
        const Shine shine = shineOn(m_layout, {});
        const std::vector<int> crossings = looseEnds(shine);
        int crystals = 0;
        bool telling = false;
        for (const Ray& ray : shine.rays) {
            std::vector<int> cells = cellsOf(m_layout, ray);
            std::erase_if(cells, [&](int cell) { return crossings[cell] != 1; });
            if (cells.empty() || m_layout.at(ray.from).kind == Kind::Laser)
                continue;
            const Hue hue = ray.hue == Hue::White ? Hue::Any : ray.hue;
            m_layout.at(cells.back()) =
                m_coloured ? Part{Kind::Crystal, 0, hue} : Part{Kind::Crystal, 0, Hue::Any, ray.strength};
            telling = telling || (m_coloured ? hue != Hue::Any : !m_fractions || !ray.strength.isWhole());
            ++crystals;
        }
        return telling && crystals <= 3;
    }

    [[nodiscard]] bool fillsTheBoard() const {
        const Spots lit = shineOn(m_layout, {}).lit;
        std::bitset<mostSide> rows;
        std::bitset<mostSide> columns;
        for (int cell = 0; m_layout.contains(cell); ++cell) {
            if (lit[cell] || !isEmpty(cell))
                rows[cell / m_layout.side] = columns[cell % m_layout.side] = true;
        }
        return rows.count() + columns.count() + 1 >= 2 * static_cast<std::size_t>(m_layout.side) &&
               useOf(m_layout, {}) >= leastUse;
    }

    // Its order gives nothing away, and what it needs is more than mirrors and splitters.
    bool fillTray() {
        m_random.shuffle(m_pieces);
        m_pieces.resize(static_cast<std::size_t>(m_par));
        std::vector<Part> lifted;
        lifted.reserve(m_pieces.size());
        for (const int cell : m_pieces)
            lifted.push_back(std::exchange(m_layout.at(cell), {}));
        std::vector<Part> stocked = lifted;
        for (int spare = 0; spare < (m_wave < 12 ? 1 : 2); ++spare)
            stocked.push_back(m_wave < 3 ? Part{Kind::Lens, 0, Hue::Any, m_random.between(2, 6)}
                                         : anyPiece());
        m_random.shuffle(stocked);
        for (const Part& part : stocked)
            m_layout.stock(part);
        m_answer.clear();
        for (const Part& part : lifted) {
            const auto stock =
                std::ranges::find(m_layout.tray, part.inStance(0), &Stock::part) - m_layout.tray.begin();
            m_answer.push_back({m_pieces[m_answer.size()], static_cast<int>(stock), part.stance});
        }
        const auto changesLight = [](const Part& part) {
            return part.kind >= Kind::Lens && part.kind <= Kind::Filter;
        };
        return 2 * std::ranges::count(lifted, Kind::Mirror, &Part::kind) <= m_par &&
               std::ranges::any_of(lifted, changesLight) && m_layout.isSound();
    }

    // The cells that the answer leaves dark, and that no slanting beam brushes.
    [[nodiscard]] Spots spareCells() const {
        const Shine shine = shineOn(m_layout, m_answer);
        Spots spare;
        for (int cell = 0; m_layout.contains(cell); ++cell)
            spare[cell] = isEmpty(cell) && std::ranges::count(shine.path, cell) == 0;
        for (const Ray& ray : shine.rays) {
            for (const int cell : ray.way % 2 == 1 ? cellsOf(m_layout, ray) : std::vector<int>())
                spare[cell - acrossOf(ray.way)] = spare[cell - (downOf(ray.way) * m_layout.side)] = false;
        }
        return spare;
    }

    bool harden() {
        const Spots spare = spareCells();
        for (int budget = patience, stops = 0; stops < 6; ++stops) {
            const Answer shorter = fewest(m_layout, {{}, m_par - 1, budget});
            budget -= shorter.boardsTried;
            if (shorter.verdict != Verdict::Solved)
                return shorter.verdict == Verdict::NeedsMore;
            std::vector<int> way = shineOn(m_layout, shorter.board).path;
            std::erase_if(way, [&](int cell) { return !spare[cell] || !isEmpty(cell); });
            if (way.empty())
                return false;
            m_layout.at(m_random.anyOf(way)) = {m_wave >= firstShy && stops < 2 ? Kind::Shy : Kind::Block};
        }
        return false;
    }

    void addBlocks() {
        const Spots spare = spareCells();
        for (int cell = 0; m_layout.contains(cell); ++cell) {
            if (spare[cell] && m_random.chance(0.3))
                m_layout.at(cell) = {Kind::Block};
        }
    }

    Random m_random;
    int m_wave;
    int m_par;
    bool m_coloured;
    bool m_fractions;
    int m_lasers;
    int m_firing = 0;
    Layout m_layout;
    std::vector<int> m_pieces;
    Board m_answer;
};

} // namespace

Puzzle make(Recipe recipe) {
    return finished(making(recipe));
}

Steps<Puzzle> making(Recipe recipe) {
    return [recipe, maker = std::make_shared<Maker>(recipe)] {
        constexpr int machinesInAStep = 10;
        std::optional<Puzzle> puzzle;
        for (int tried = 0; tried < machinesInAStep && !puzzle; ++tried)
            puzzle = maker->tryOne();
        if (puzzle)
            puzzle->code = forge::codeOf(recipe);
        return puzzle;
    };
}

double useOf(const Layout& layout, const Board& board) {
    const Spots lit = shineOn(layout, board).lit;
    int used = 0;
    for (int cell = 0; layout.contains(cell); ++cell)
        used += lit[cell] || layout.at(cell).kind > Kind::Block ? 1 : 0;
    return static_cast<double>(used) / static_cast<double>(layout.parts.size());
}

} // namespace numberyard::photon::forge
