#pragma once

#include "core/random.h"
#include "games/race/rules/settings.h"
#include "games/race/rules/tally.h"

namespace numberyard::race {

// Swift AI, then Math Bot.
inline constexpr int rivalCount = 2;
inline constexpr std::array<double, rivalCount> rivalBaseSpeeds{0.25, 0.15};

// The rivals and the train move this often.
inline constexpr Millis strideTime = 200;
inline constexpr int lapLength = 50;

struct Rival {
    double progress = 0;
    // 1 ahead of the pupil, -1 behind, 0 before they have parted.
    int side = 0;
    // When it crossed the line; 0 until then.
    Millis finishedAt = 0;

    // Returns 1 if it has just overtaken the pupil, -1 if it has just been overtaken.
    int compareWith(double pupilProgress);

    bool operator==(const Rival&) const = default;

    static void fields(auto& self, auto&& field) {
        field("progress", self.progress);
        field("side", self.side);
        field("finishedAt", self.finishedAt);
    }
};

// How much the rivals speed up or ease off for the way the pupil is answering.
double adaptiveFactor(const Tally& tally);
// The share of their Endurance speed that the rivals have on the circuit.
double survivalFactor(Millis elapsed, double typicalAnswer);
// A rival that has been left far behind runs twice as fast. On the circuit only Swift AI does: if both
// did, nobody could ever lap one.
double catchUpFactor(int rival, Style style, double behind);
double stride(int rival, double factor, Random& random);

// Where a racer stands on the straight track, as a share of its length.
double trackPlace(double progress, int goal);

} // namespace numberyard::race
