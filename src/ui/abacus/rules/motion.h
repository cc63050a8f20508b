#pragma once

#include "ui/abacus/rules/handling.h"

namespace numberyard::abacus {

// Where the beads are drawn. A held bead follows its finger and pushes its neighbours; the others
// spring to where the value wants them, and bounce off the bar or the frame.
class Motion {
public:
    // As in field::topOf.
    [[nodiscard]] double offsetOf(Bead bead) const { return m_bodies.at(bead.index()).offset; }
    [[nodiscard]] bool isMoving() const { return m_moving; }

    // With no travel.
    void jumpTo(Value value);
    // Returns how many beads have just struck the far end of their travel. No time need pass for held
    // beads to catch up.
    int advance(double seconds, const Handling& handling);

private:
    struct Body {
        double offset = 0;
        double speed = 0;
        // The end that it last touched.
        bool atBar = false;

        void springTo(double goal, double seconds);
        void keepWithin(double least, double most);
    };

    int advanceDeck(double seconds, const Handling& handling, int place, Deck deck);

    std::array<Body, Bead::total> m_bodies;
    bool m_moving = false;
};

} // namespace numberyard::abacus
