#pragma once

#include "core/ticks.h"
#include "learning/question.h"

#include <map>

namespace numberyard::race {

// How one pupil has done on one question, over all races.
struct PairStats {
    int attempts = 0;
    int right = 0;
    double meanTime = 0;
    // 1 (easy) to 5 (hard).
    double difficulty = 3;

    void record(bool wasRight, Millis time, Millis limit);
    [[nodiscard]] Millis limit(double secondsPerQuestion) const;
    [[nodiscard]] bool needsHelp() const;

    bool operator==(const PairStats&) const = default;

    static void fields(auto& self, auto&& field) {
        field("attempts", self.attempts);
        field("right", self.right);
        field("meanTime", self.meanTime);
        field("difficulty", self.difficulty);
    }
};

// By Question::item().
using PairBook = std::map<std::string, PairStats>;

PairStats statsOf(const PairBook& book, const Question& fact);

} // namespace numberyard::race
