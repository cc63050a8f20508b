#include "games/algebra/rules/worms.h"

namespace numberyard::algebra {
namespace {

using Doing = Worm::Doing;

// Units in a step.
constexpr double amble = 0.16;
constexpr double scurry = 0.36;
constexpr double nearness = 11;
constexpr Millis hurryTime = 1800;
constexpr Millis restTime = 4000;

double distance(Spot from, Spot to) {
    return std::sqrt(((to.x - from.x) * (to.x - from.x)) + ((to.y - from.y) * (to.y - from.y)));
}

// Without sine and cosine, whose last digits differ between systems.
void turn(Worm& worm, double amount) {
    const Spot bent{worm.heading.x - (amount * worm.heading.y), worm.heading.y + (amount * worm.heading.x)};
    const double length = std::max(0.01, distance({}, bent));
    worm.heading = {bent.x / length, bent.y / length};
}

// Arrives as its timer runs out. Returns whether it has.
bool approach(Worm& worm, Spot goal) {
    if (const double length = distance(worm.head, goal); length > 0.01)
        worm.heading = {(goal.x - worm.head.x) / length, (goal.y - worm.head.y) / length};
    const double share = double{stepMs} / std::max(stepMs, worm.timer);
    worm.head = {worm.head.x + (share * (goal.x - worm.head.x)),
                 worm.head.y + (share * (goal.y - worm.head.y))};
    worm.timer -= stepMs;
    return worm.timer <= 0;
}

void rest(Worm& worm) {
    worm.doing = Doing::Wandering;
    worm.timer = restTime;
}

void bounce(double& place, double& heading, double room) {
    const double limit = std::max(Worms::girth, room - Worms::girth);
    if (place <= Worms::girth || place >= limit)
        heading = place >= limit ? -std::abs(heading) : std::abs(heading);
    place = std::clamp(place, Worms::girth, limit);
}

} // namespace

Spot Pen::spotOf(int character) const {
    return character >= 0 && character < std::ssize(characters)
               ? characters[static_cast<std::size_t>(character)]
               : Spot{size.x / 2, size.y / 2};
}

bool Worms::hatch(const Pen& pen) {
    if (std::ssize(m_worms) >= most)
        return false;
    const bool left = m_random.chance(0.5);
    m_worms.push_back({.id = ++m_lastId,
                       .head = {left ? girth : pen.size.x - girth, pen.size.y * m_random.uniform(0.3, 0.7)},
                       .heading = {left ? 1.0 : -1.0, 0},
                       .timer = restTime / 2});
    return true;
}

bool Worms::burst(int id) {
    return std::erase_if(m_worms, [id](const Worm& worm) { return worm.id == id; }) > 0;
}

void Worms::excite(Spot where) {
    m_hurry = hurryTime;
    m_lure = where;
}

void Worms::callOff() {
    for (Worm& worm : m_worms) {
        if (worm.doing != Doing::Wandering)
            rest(worm);
    }
}

Events Worms::step(const Pen& pen, std::vector<int> bait, int allowed) {
    m_hurry = std::max(0, m_hurry - stepMs);
    for (const Worm& worm : m_worms) {
        if (worm.doing != Doing::Wandering) {
            std::erase(bait, worm.prey);
            --allowed;
        }
    }

    Events events;
    for (Worm& worm : m_worms) {
        const Spot prey = pen.spotOf(worm.prey);
        if (worm.doing == Doing::Reaching) {
            if (approach(worm, prey)) {
                worm.doing = Doing::Dragging;
                worm.timer = dragTime;
            }
        } else if (worm.doing == Doing::Dragging) {
            // To the farther wall and downhill, so that it is seen to leave the line.
            const Spot wall{prey.x > pen.size.x / 2 ? girth : pen.size.x - girth,
                            std::min(prey.y + 7, pen.size.y - girth)};
            if (approach(worm, wall)) {
                events.push_back({Event::Kind::Stolen, worm.id, worm.prey});
                rest(worm);
            }
        } else {
            wander(worm, pen);
            const auto found = std::ranges::find_if(
                bait, [&](int each) { return distance(worm.head, pen.spotOf(each)) < nearness; });
            if (worm.timer > 0 || allowed <= 0 || found == bait.end())
                continue;
            worm.doing = Doing::Reaching;
            worm.prey = *found;
            worm.timer = reachTime;
            events.push_back({Event::Kind::Marked, worm.id, worm.prey});
            bait.erase(found);
            --allowed;
        }
    }
    return events;
}

const Worm* Worms::raider() const {
    const auto urgency = [](const Worm& worm) { return std::pair(worm.doing, -worm.timer); };
    const auto worst = std::ranges::max_element(m_worms, {}, urgency);
    return worst == m_worms.end() || worst->doing == Doing::Wandering ? nullptr : &*worst;
}

void Worms::wander(Worm& worm, const Pen& pen) {
    worm.timer = std::max(0, worm.timer - stepMs);
    if (m_random.chance(0.04))
        worm.turning = m_random.between(-1, 1);
    const double aside =
        (worm.heading.x * (m_lure.y - worm.head.y)) - (worm.heading.y * (m_lure.x - worm.head.x));
    turn(worm, (0.035 * worm.turning) + (m_hurry > 0 ? std::copysign(0.06, aside) : 0));
    const double speed = m_hurry > 0 ? scurry : amble;
    worm.head = {worm.head.x + (speed * worm.heading.x), worm.head.y + (speed * worm.heading.y)};
    bounce(worm.head.x, worm.heading.x, pen.size.x);
    bounce(worm.head.y, worm.heading.y, pen.size.y);
}

} // namespace numberyard::algebra
