#include "learning/choosing.h"

#include <algorithm>
#include <cmath>

namespace numberyard {
namespace {

// How far the aim moves for each right answer that the round is ahead of it, or behind.
constexpr double correction = 0.2;
// Beyond these, the same two or three facts would be asked over and over.
constexpr double easiestLean = 16;
constexpr double hardestLean = -16;
// A fact that is nearly known makes a better easy question than one that is mastered.
constexpr double masteredShare = 0.05;
constexpr int halvings = 8;

struct Candidate {
    double share = 0;
    double chance = 0;

    // A positive lean favours the facts that are likely to be right.
    [[nodiscard]] double weight(double lean) const { return share * std::exp(lean * chance); }
};

double expectedSuccess(const std::vector<Candidate>& candidates, double lean) {
    double total = 0;
    double right = 0;
    for (const Candidate& candidate : candidates) {
        const double weight = candidate.weight(lean);
        total += weight;
        right += weight * candidate.chance;
    }
    return right / total;
}

double leanFor(const std::vector<Candidate>& candidates, double success) {
    double low = hardestLean;
    double high = easiestLean;
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (low + high) / 2;
        (expectedSuccess(candidates, middle) < success ? low : high) = middle;
    }
    return (low + high) / 2;
}

} // namespace

std::vector<double> askingWeights(std::span<const Question> facts, std::span<const Estimate> estimates,
                                  int answers, int right, bool justMissed) {
    // In a mix, a large set must not crowd out a small one.
    std::vector<int> sizes(namesOf(TopicId{}).size());
    for (const Question& fact : facts)
        ++sizes.at(static_cast<std::size_t>(fact.topic()));
    const bool exploring = !justMissed && std::ranges::count(estimates, 0.0, &Estimate::tries) > 0;
    std::vector<Candidate> candidates;
    candidates.reserve(facts.size());
    for (std::size_t i = 0; i < facts.size(); ++i) {
        const double wanted = estimates[i].mastered() ? masteredShare : 1;
        const double share = exploring && estimates[i].tries > 0 ? 0 : wanted;
        candidates.push_back(
            {share / sizes.at(static_cast<std::size_t>(facts[i].topic())), estimates[i].chance()});
    }

    const double ahead = right - (aimedSuccess * answers);
    const double lean = exploring ? 0 : leanFor(candidates, aimedSuccess - (correction * ahead));
    std::vector<double> weights(candidates.size());
    std::ranges::transform(candidates, weights.begin(),
                           [lean](const Candidate& candidate) { return candidate.weight(lean); });
    return weights;
}

} // namespace numberyard
