#include "learning/choosing.h"

#include <algorithm>
#include <cmath>

namespace numberyard {
namespace {

// How far the aim moves for each right answer that the round is ahead of it, or behind.
constexpr double correction = 0.2;
// For the journey's questions that are not chosen here, and are harder: misses that come back, and proofs.
// A child who has hardly missed has no need of it.
constexpr double allowance = 0.03;
constexpr int missesForAllowance = 2;
// Beyond these, the same two or three facts would be asked over and over.
constexpr double easiestLean = 24;
constexpr double hardestLean = -24;
// A fact that is nearly known makes a better easy question than one that is mastered.
constexpr double masteredShare = 0.05;
// So that the weak ones are found.
constexpr double untriedShare = 8;
// A free race has nothing easier to offer, so it must not put off a new fact for fear of a miss.
constexpr double untriedAppeal = 0.7;
constexpr int halvings = 8;

struct Candidate {
    double share = 0;
    double chance = 0;
    // The chance that the lean goes by.
    double appeal = 0;

    // A positive lean favours the facts that are likely to be right.
    [[nodiscard]] double weight(double lean) const { return share * std::exp(lean * appeal); }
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

std::vector<double> askingWeights(std::span<const Question> items, std::span<const Share> shares,
                                  const Mastery& mastery, int answers, int right) {
    // In a mix, a large topic must not crowd out a small one.
    std::vector<double> ofTopic(namesOf(TopicId{}).size(), 1);
    std::vector<int> sizes(ofTopic.size());
    for (const Share& each : shares)
        ofTopic.at(static_cast<std::size_t>(each.topic)) = each.share;
    for (const Question& item : items)
        ++sizes.at(static_cast<std::size_t>(item.topic()));
    std::vector<Candidate> candidates;
    candidates.reserve(items.size());
    for (const Question& item : items) {
        const auto topic = static_cast<std::size_t>(item.topic());
        const Lately lately = mastery.of(item);
        const double chance = mastery.chanceOf(item);
        double wanted = lately.tries == 0 ? untriedShare : 1;
        if (item.isFact() && Mastery::isMastered(lately, chance))
            wanted = masteredShare;
        const double appeal = shares.empty() && lately.tries == 0 ? std::max(chance, untriedAppeal) : chance;
        candidates.push_back({wanted * ofTopic[topic] / sizes[topic], chance, appeal});
    }

    const bool allowed = !shares.empty() && answers - right >= missesForAllowance;
    const double aim = aimedSuccess + (allowed ? allowance : 0);
    const double lean = leanFor(candidates, aim - (correction * (right - (aim * answers))));
    std::vector<double> weights(candidates.size());
    std::ranges::transform(candidates, weights.begin(),
                           [lean](const Candidate& candidate) { return candidate.weight(lean); });
    return weights;
}

} // namespace numberyard
