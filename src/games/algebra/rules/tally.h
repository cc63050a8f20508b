#pragma once

#include "core/ticks.h"
#include "games/algebra/rules/settings.h"

namespace numberyard::algebra {

// How a problem, or one line of it, has gone. Reveal counts symbols, and Write it counts checks.
struct Tally {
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

    // In per cent.
    [[nodiscard]] int accuracy() const { return right == 0 ? 0 : 100 * right / (right + misses); }
    [[nodiscard]] int stars(Mode mode) const;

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
    }
};

} // namespace numberyard::algebra
