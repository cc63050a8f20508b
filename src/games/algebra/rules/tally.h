#pragma once

#include "core/ticks.h"
#include "games/algebra/rules/settings.h"

#include <utility>

namespace numberyard::algebra {

// How a problem, or one line of it, has gone. Reveal counts symbols, Write it counts checks, and Choose
// the move counts moves.
struct Tally {
    // What cost the most stars.
    enum class Shortfall : std::uint8_t { None, Haste, Guessing, Misses, Help, Moves, Leap };

    // Moves beyond par, for a last star.
    static constexpr int mostSpare = 4;

    int right = 0;
    int misses = 0;
    int helps = 0;
    // Characters that Help supplied, and that the pupil did.
    int given = 0;
    int caught = 0;
    int freezes = 0;
    Millis time = 0;
    // Straight to the answer, when more than one move was needed.
    bool leapt = false;
    // In Choose the move: those beyond par, and the touches that came to nothing.
    int spare = 0;
    int strays = 0;

    // In per cent.
    [[nodiscard]] int accuracy() const { return right == 0 ? 0 : 100 * right / (right + misses); }
    [[nodiscard]] int stars(Mode mode) const { return weakest(mode).first; }
    [[nodiscard]] Shortfall shortfall(Mode mode) const { return weakest(mode).second; }

    bool operator==(const Tally&) const = default;

    static void fields(auto& self, auto&& field) {
        field("right", self.right);
        field("misses", self.misses);
        field("helps", self.helps);
        field("given", self.given);
        field("caught", self.caught);
        field("freezes", self.freezes);
        field("time", self.time);
        field("leapt", self.leapt);
        field("spare", self.spare);
        field("strays", self.strays);
    }

private:
    [[nodiscard]] std::pair<int, Shortfall> weakest(Mode mode) const;
};

} // namespace numberyard::algebra
