#pragma once

#include "games/race/rules/auto_pace.h"

#include <functional>

// Made-up pupils, for checking that the race is fair and for tuning it.
namespace numberyard::race {

struct SimulatedPupil {
    double accuracy = 0.9;
    // The median of a log-normal spread.
    double answerSeconds = 2.5;
    // Taps any tile without looking; `accuracy` is then unused.
    bool tapsAtRandom = false;
};

struct Trial {
    Settings settings;
    SimulatedPupil pupil;
    int runs = 500;
    std::uint64_t seed = 1;
};

struct MedalCount {
    int runs = 0;
    int gold = 0;
    int silver = 0;
    int bronze = 0;

    void add(const Race& race);
    [[nodiscard]] double winRate() const { return static_cast<double>(gold) / runs; }
};

using Watcher = std::function<void(const Race&, const Event&)>;

// What a pupil who misses may give, in order.
std::vector<Term> possibleAnswers(std::span<const Question> items);

// Plays lane 0 to the end. A pupil who is getting nowhere walks away after a thousand questions.
void playOut(Race& race, const SimulatedPupil& pupil, const std::vector<Term>& pad, Random& random,
             const Watcher& watch = {});

// At a named pace each race has a new pupil. On Auto a pupil races twelve times, and the first two,
// in which Auto finds their pace, are not counted.
MedalCount simulate(const Trial& trial);

} // namespace numberyard::race
