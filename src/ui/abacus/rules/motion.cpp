#include "ui/abacus/rules/motion.h"

#include <algorithm>
#include <cmath>

namespace numberyard::abacus {
namespace {

// A bead crosses in about 80 ms, and has stopped bouncing within 300.
constexpr double stiffness = 700;
constexpr double damping = 18;
constexpr double bounce = 0.3;
constexpr double longestSlice = 0.004;

} // namespace

void Motion::Body::springTo(double goal, double seconds) {
    speed += ((stiffness * (goal - offset)) - (damping * speed)) * seconds;
    offset += speed * seconds;
    if (offset < 0 || offset > 1) {
        offset = std::clamp(offset, 0.0, 1.0);
        speed *= -bounce;
    }
    if (std::abs(goal - offset) < 0.004 && std::abs(speed) < 0.4)
        *this = {goal, 0, atBar};
}

void Motion::Body::keepWithin(double least, double most) {
    if (offset < least || offset > most)
        *this = {std::clamp(offset, least, most), 0, atBar};
}

void Motion::jumpTo(Value value) {
    for (int index = 0; index < Bead::total; ++index) {
        const bool active = isActive(value, Bead::at(index));
        m_bodies.at(index) = {active ? 1.0 : 0.0, 0, active};
    }
    m_moving = false;
}

int Motion::advance(double seconds, const Handling& handling) {
    const int slices = std::max(1, static_cast<int>(std::ceil(seconds / longestSlice)));
    int struck = 0;
    for (int slice = 0; slice < slices; ++slice) {
        m_moving = false;
        for (int place = 0; place < mostRods; ++place) {
            for (const Deck deck : decks)
                struck += advanceDeck(seconds / slices, handling, place, deck);
        }
    }
    return struck;
}

int Motion::advanceDeck(double seconds, const Handling& handling, int place, Deck deck) {
    const std::optional<Hold> hold = handling.holdOn(place, deck);
    // Until the finger lifts, its neighbours move only as far as they are pushed.
    const int active = hold ? hold->activeBefore : activeOn(handling.value(), place, deck);
    int struck = 0;
    double ahead = 1;
    for (Bead bead{place, deck, 0}; bead.rank < sizeOf(deck); ++bead.rank) {
        Body& body = m_bodies.at(bead.index());
        const double goal = bead.rank < active ? 1 : 0;
        const double least = hold && bead.rank <= hold->bead.rank ? hold->offset : 0;
        const double most = hold && bead.rank >= hold->bead.rank ? hold->offset : ahead;
        body.springTo(goal, seconds);
        body.keepWithin(least, std::min(most, ahead));
        ahead = body.offset;

        if (body.offset == (body.atBar ? 0 : 1)) {
            body.atBar = !body.atBar;
            ++struck;
        }
        m_moving =
            m_moving || body.speed != 0 || body.offset != std::clamp(goal, least, std::max(least, most));
    }
    return struck;
}

} // namespace numberyard::abacus
