#include "games/photon/rules/forge/shine.h"

#include <algorithm>

namespace numberyard::photon::forge {
namespace {

// Light that is stronger or finer than this goes out, so that no sum can overflow.
constexpr int strongest = 9999;
constexpr int finest = 999;

// The ways in which light leaves a piece. -1 ends the list.
std::array<int, 3> waysOut(const Part& part, int way) {
    // Slanting light meets a mirror edge on or head on, and goes no further.
    const int reflected = way % 2 == 1 ? -1 : ((part.stance == 0 ? 14 : 10) - way) % 8;
    switch (part.kind) {
    case Kind::Block:
    case Kind::Laser: return {-1, -1, -1};
    case Kind::Mirror: return {reflected, -1, -1};
    case Kind::Half: return {reflected, reflected < 0 ? -1 : way, -1};
    case Kind::Third: return {(way + 6) % 8, way, (way + 2) % 8};
    case Kind::Combiner: return {2 * part.stance, -1, -1};
    case Kind::Turner: {
        const auto eighths = static_cast<int>(part.number.numerator() / 45);
        return {(way + (part.stance == 0 ? eighths : 8 - eighths)) % 8, -1, -1};
    }
    default: return {way, -1, -1};
    }
}

Fraction strengthAfter(const Part& part, Fraction strength) {
    switch (part.kind) {
    case Kind::Half: return strength / 2;
    case Kind::Third: return strength / 3;
    case Kind::Lens: return strength * part.number;
    case Kind::Dimmer: return strength - part.number;
    default: return strength;
    }
}

bool wakes(const Part& crystal, const Ray& ray) {
    return (crystal.hue == Hue::Any || crystal.hue == ray.hue) &&
           (crystal.number.numerator() == 0 || crystal.number == ray.strength);
}

struct Working {
    std::string text;
    // It needs brackets before it can be multiplied or divided.
    bool isSum = false;
};

Working work(const std::vector<Part>& parts, const Shine& shine, int index) {
    const Ray& ray = shine.rays.at(static_cast<std::size_t>(index));
    const Part& part = parts.at(static_cast<std::size_t>(ray.from));
    if (part.kind == Kind::Laser)
        return {part.number.text()};
    Working sum;
    for (int other = 0; other < index; ++other) {
        if (other != ray.parent &&
            (ray.parent >= 0 || shine.rays.at(static_cast<std::size_t>(other)).joined != ray.from))
            continue;
        // Fractions are added as they are written on the light.
        const Fraction& strength = shine.rays.at(static_cast<std::size_t>(other)).strength;
        const Working term = part.kind == Kind::Combiner && !strength.isWhole() ? Working{strength.text()}
                                                                                : work(parts, shine, other);
        sum = sum.text.empty() ? term : Working{sum.text + '+' + term.text, true};
    }
    const std::string factor = sum.isSum ? '(' + sum.text + ')' : sum.text;
    switch (part.kind) {
    case Kind::Half: return {factor + ":2"};
    case Kind::Third: return {factor + ":3"};
    case Kind::Lens: return {factor + '*' + part.number.text()};
    case Kind::Dimmer: return {sum.text + '-' + part.number.text(), true};
    default: return sum;
    }
}

} // namespace

Tracer::Tracer(const Layout& layout) : m_layout(layout), m_parts(layout.parts) {
    for (int cell = 0; layout.contains(cell); ++cell) {
        for (int way = 0; way < 8; ++way) {
            const int row = (cell / layout.side) + downOf(way);
            const int column = (cell % layout.side) + acrossOf(way);
            const bool inside = std::min(row, column) >= 0 && std::max(row, column) < layout.side;
            m_beyond.push_back(inside ? (row * layout.side) + column : -1);
        }
        const Kind kind = layout.at(cell).kind;
        if (kind == Kind::Laser)
            m_lasers.push_back(cell);
        m_fixedCrystals[cell] = m_crystals[cell] = kind == Kind::Crystal;
        m_hasNests = m_hasNests || kind == Kind::Nest;
    }
}

void Tracer::put(int cell, const Part& part) {
    m_parts[cell] = part;
    m_crystals[cell] = part.kind == Kind::Crystal;
}

const Shine& Tracer::run() {
    m_shine.rays.clear();
    m_shine.touches.clear();
    m_shine.path.clear();
    m_shine.lit = m_shine.woken = m_shine.startled = m_noted = m_spent = {};
    for (const int cell : m_lasers)
        send({cell, 2 * m_parts[cell].stance, m_parts[cell].hue, m_parts[cell].number});
    while (!m_waiting.empty())
        combine(nextCombiner());
    m_shine.wins = m_shine.woken == m_crystals && m_crystals.any() && m_shine.startled.none() &&
                   (!m_hasNests || m_crystals != m_fixedCrystals) &&
                   (!m_layout.isSymmetrical() || missingTwins(m_layout, m_parts).empty());
    return m_shine;
}

void Tracer::note(int cell) {
    if (!m_noted[cell])
        m_shine.path.push_back(cell);
    m_noted[cell] = true;
}

void Tracer::send(Ray ray) {
    if (ray.hue == Hue::Any || ray.strength.numerator() <= 0 || ray.strength.numerator() > strongest ||
        ray.strength.denominator() > finest)
        return;
    const auto index = static_cast<int>(m_shine.rays.size());
    int cell = beyond({ray.from, ray.way});
    for (; cell >= 0; cell = beyond({cell, ray.way})) {
        const Part& part = m_parts[cell];
        if (part.kind == Kind::Block || part.kind == Kind::Laser)
            break;
        ray.length += 2;
        note(cell);
        m_shine.lit[cell] = true;
        if (part.kind >= Kind::Mirror) {
            m_shine.rays.push_back(ray);
            meet(cell, index);
            return;
        }
        if (part.kind == Kind::Shy)
            m_shine.startled[cell] = true;
        if (part.kind == Kind::Crystal) {
            m_shine.touches.push_back({cell, index});
            m_shine.woken[cell] = m_shine.woken[cell] || wakes(part, ray);
        }
    }
    ++ray.length;
    m_shine.rays.push_back(ray);
}

// Every other piece sends light that comes different ways on in different ways, so only a junction can close
// a loop.
void Tracer::meet(int cell, int index) {
    const Part& part = m_parts[cell];
    const Ray ray = m_shine.rays[index];
    if (ray.through[cell] || m_spent[cell])
        return;
    if (part.kind == Kind::Combiner) {
        m_shine.rays[index].joined = cell;
        if (std::ranges::count(m_waiting, cell) == 0)
            m_waiting.push_back(cell);
        return;
    }
    Ray next{cell,
             0,
             part.kind == Kind::Filter ? ray.hue & part.hue : ray.hue,
             strengthAfter(part, ray.strength),
             index,
             ray.through};
    next.through[cell] = part.isJunction();
    for (const int way : waysOut(part, ray.way)) {
        next.way = way;
        if (way >= 0)
            send(next);
    }
}

void Tracer::combine(int cell) {
    std::erase(m_waiting, cell);
    m_spent[cell] = true;
    Ray sum{cell, 2 * m_parts[cell].stance, Hue::Any, 0};
    for (const Ray& ray : m_shine.rays) {
        if (ray.joined != cell)
            continue;
        sum.hue = sum.hue | ray.hue;
        sum.strength = sum.strength + ray.strength;
        sum.through |= ray.through;
        if (sum.strength.numerator() > strongest || sum.strength.denominator() > finest)
            return;
    }
    send(sum);
}

// One that no other waiting combiner leads to. In a ring of them, the first on the grid.
int Tracer::nextCombiner() {
    if (m_waiting.size() == 1)
        return m_waiting.front();
    std::ranges::sort(m_waiting);
    Spots later;
    for (const int cell : m_waiting) {
        Spots ahead;
        std::vector<bool> seen(m_beyond.size());
        lookAhead({cell, 2 * m_parts[cell].stance}, ahead, seen);
        later |= ahead.reset(static_cast<std::size_t>(cell));
    }
    const auto free = std::ranges::find_if(m_waiting, [&](int cell) { return !later[cell]; });
    return free == m_waiting.end() ? m_waiting.front() : *free;
}

void Tracer::lookAhead(Step step, Spots& combiners, std::vector<bool>& seen) {
    const int cell = beyond(step);
    if (cell < 0 || m_spent[cell] || seen[(8 * step.cell) + step.way])
        return;
    seen[(8 * step.cell) + step.way] = true;
    note(cell);
    combiners[cell] = m_parts[cell].kind == Kind::Combiner;
    for (const int way : waysOut(m_parts[cell], step.way)) {
        if (way >= 0)
            lookAhead({cell, way}, combiners, seen);
    }
}

Shine shineOn(const Layout& layout, const Board& board) {
    Tracer tracer(layout);
    for (const Placed& placed : board)
        tracer.put(placed.cell, layout.partOf(placed));
    return tracer.run();
}

std::string workingOf(const std::vector<Part>& parts, const Shine& shine, int ray) {
    return work(parts, shine, ray).text;
}

} // namespace numberyard::photon::forge
