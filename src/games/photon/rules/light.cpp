#include "games/photon/rules/light.h"

#include <algorithm>
#include <tuple>

namespace numberyard::photon {
namespace {

class Tracer {
public:
    Tracer(Level level, const Mirrors& mirrors) : m_level(std::move(level)) {
        for (const Mirror& mirror : mirrors)
            m_level.put(mirror.cell, {.kind = Kind::Mirror, .tilt = mirror.tilt});
    }

    Light run() {
        for (const int cell : m_level.cellsOf(Kind::Source))
            shine({cell, m_level.at(cell).heading, m_level.at(cell).colour});
        const std::vector<int> targets = m_level.cellsOf(Kind::Target);
        m_light.wins = !targets.empty() && m_light.litTargets.count() == targets.size();
        return m_light;
    }

private:
    void shine(Beam beam) {
        const int end = travel(beam);
        if (std::ranges::count(m_light.beams, beam) > 0)
            return;
        m_light.beams.push_back(beam);
        if (end < 0)
            return;
        const Piece& piece = m_level.at(end);
        if (piece.kind != Kind::Filter)
            shine({end, reflected(beam.heading, piece.tilt), beam.colour});
        if (piece.kind == Kind::Splitter)
            shine({end, beam.heading, beam.colour});
        if (piece.kind == Kind::Filter)
            shine({end, beam.heading, piece.colour});
    }

    // Returns the cell that sends the light on, or -1 if it is stopped.
    int travel(Beam& beam) {
        for (int cell = m_level.beyond(beam.from, beam.heading); cell >= 0;
             cell = m_level.beyond(cell, beam.heading)) {
            const Piece& piece = m_level.at(cell);
            if (piece.kind == Kind::Block || piece.kind == Kind::Source ||
                (piece.kind == Kind::Filter && !filtered(beam.colour, piece.colour)))
                break;
            beam.length += 2;
            if (std::ranges::count(m_light.path, cell) == 0)
                m_light.path.push_back(cell);
            if (piece.kind == Kind::Target && wakes(beam.colour, piece.colour))
                m_light.litTargets[cell] = true;
            if (piece.kind != Kind::Empty && piece.kind != Kind::Target)
                return cell;
        }
        ++beam.length;
        return -1;
    }

    Level m_level;
    Light m_light;
};

} // namespace

bool overlap(const Level& level, const Beam& first, const Beam& second) {
    // Its line, and its two ends along that line in half cells.
    const auto stretchOf = [&level](const Beam& beam) {
        const int way = static_cast<int>(beam.heading);
        const std::array place{beam.from / level.size(), beam.from % level.size()};
        const int start = 2 * place.at(1 - (way % 2));
        const int low = way < 2 ? start : start - beam.length;
        return std::tuple((2 * place.at(way % 2)) + (way % 2), low, low + beam.length);
    };
    const auto [line, low, high] = stretchOf(first);
    const auto [otherLine, otherLow, otherHigh] = stretchOf(second);
    return line == otherLine && std::max(low, otherLow) < std::min(high, otherHigh);
}

Light trace(const Level& level, const Mirrors& mirrors) {
    return Tracer(level, mirrors).run();
}

} // namespace numberyard::photon
