#pragma once

#include "games/race/rules/settings.h"

namespace numberyard::race {

// Everything that depends on how quickly a pupil answers. Times are in seconds.
struct Pace {
    // How far Auto may go.
    static constexpr double quickestTypical = 0.6;
    static constexpr double slowestTypical = 40;

    double secondsPerQuestion = 0;
    double typicalAnswer = 0;
    double rivalMultiplier = 0;
    double steamGained = 0;
    double steamLost = 0;
    // Per second, at a momentum of at most 50, over 50 and over 75.
    double lowDecay = 0;
    double middleDecay = 0;
    double highDecay = 0;
    double starvedAfter = 0;
    double starvationDivisor = 0;
    double mostExtraDecay = 0;
    double warningAfter = 0;

    // Auto gives the pace that it starts at.
    static Pace named(PaceName name);
    // Between the named paces, or beyond them.
    static Pace forTypicalAnswer(double seconds);

    bool operator==(const Pace&) const = default;

    static void fields(auto& self, auto&& field) {
        field("secondsPerQuestion", self.secondsPerQuestion);
        field("typicalAnswer", self.typicalAnswer);
        field("rivalMultiplier", self.rivalMultiplier);
        field("steamGained", self.steamGained);
        field("steamLost", self.steamLost);
        field("lowDecay", self.lowDecay);
        field("middleDecay", self.middleDecay);
        field("highDecay", self.highDecay);
        field("starvedAfter", self.starvedAfter);
        field("starvationDivisor", self.starvationDivisor);
        field("mostExtraDecay", self.mostExtraDecay);
        field("warningAfter", self.warningAfter);
    }
};

} // namespace numberyard::race
