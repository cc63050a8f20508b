#include "games/race/rules/pairs.h"

namespace numberyard::race {
namespace {

constexpr double learningRate = 0.1;
// Fewer tries than this say nothing about a pair.
constexpr int enoughTries = 3;

} // namespace

void PairStats::record(bool wasRight, Millis time, Millis limit) {
    ++attempts;
    meanTime += (time - meanTime) / attempts;
    double goal = 5;
    if (wasRight) {
        ++right;
        goal = 2 * time <= limit ? 1 : 3;
    }
    difficulty += learningRate * (goal - difficulty);
}

Millis PairStats::limit(double secondsPerQuestion) const {
    const double baseSeconds = 3 * (0.55 + (0.15 * difficulty));
    return toMillis(baseSeconds * secondsPerQuestion / 3);
}

bool PairStats::needsHelp() const {
    return attempts >= enoughTries && right < 0.6 * attempts;
}

PairStats statsOf(const PairBook& book, const Question& fact) {
    const auto found = book.find(fact.item());
    return found == book.end() ? PairStats{} : found->second;
}

} // namespace numberyard::race
