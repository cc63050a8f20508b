#include "learning/insight.h"

#include "learning/topics.h"

#include <algorithm>
#include <unordered_set>

namespace numberyard {

SlipKey slipKeyOf(const Attempt& wrong) {
    const Topic& topic = topicOf(wrong.topic);
    if (wrong.slip.empty() || topic.facts)
        return {wrong.item, wrong.given};
    return {wrong.slip, std::string(topic.key)};
}

std::vector<Slip> commonestSlips(std::span<const Learner> learners, std::span<const Question> facts,
                                 std::size_t most) {
    constexpr int linesRemembered = 60;
    std::map<SlipKey, Slip> counts;
    for (const Learner& learner : learners) {
        std::unordered_set<std::string> stillWrong;
        for (const Question& fact : facts) {
            if (learner.mastery.standingOf(fact) == Standing::Wrong)
                stillWrong.insert(fact.item());
        }
        const auto isLine = [](const Recorded& each) {
            // MathMaster's chapters name the slip of a false line too.
            const TopicId topic = each.attempt.topic;
            return topic == TopicId::SolvingWithWorking ||
                   (topicOf(topic).game == "algebra" && !each.attempt.slip.empty());
        };
        auto linesToCome = std::ranges::count_if(learner.history, isLine);
        for (const Recorded& each : learner.history) {
            const Attempt& attempt = each.attempt;
            const bool counted =
                isLine(each) ? linesToCome-- <= linesRemembered : stillWrong.contains(attempt.ratedAs());
            if (attempt.right || attempt.given.empty() || !counted)
                continue;
            Slip& slip = counts[slipKeyOf(attempt)];
            slip = {attempt, slip.times + 1};
        }
    }
    std::vector<Slip> slips;
    slips.reserve(counts.size());
    for (const auto& [key, slip] : counts)
        slips.push_back(slip);
    std::ranges::stable_sort(slips, std::greater{}, &Slip::times);
    slips.resize(std::min(most, slips.size()));
    return slips;
}

std::vector<Reteaching> toReteach(std::span<const Learner> learners, std::span<const Question> facts,
                                  std::size_t most) {
    constexpr double slowTrouble = 0.25;
    std::multimap<double, Reteaching, std::greater<>> byTrouble;
    for (const Question& fact : facts) {
        std::vector<int> wrong;
        std::vector<int> slow;
        double trouble = 0;
        for (int place = 0; const Learner& learner : learners) {
            const Standing standing = learner.mastery.standingOf(fact);
            if (standing == Standing::Wrong) {
                wrong.push_back(place);
                // One miss says less than several.
                const Lately lately = learner.mastery.of(fact);
                trouble += slowTrouble + ((1 - slowTrouble) * (1 - learner.mastery.chanceOf(fact)) *
                                          std::min(1.0, (lately.tries - lately.right) / 2.5));
            } else if (standing == Standing::Slow) {
                slow.push_back(place);
                trouble += slowTrouble;
            }
            ++place;
        }
        wrong.insert(wrong.end(), slow.begin(), slow.end());
        if (!wrong.empty())
            byTrouble.emplace(trouble, Reteaching{fact, wrong});
    }
    std::vector<Reteaching> worst;
    for (auto each = byTrouble.begin(); each != byTrouble.end() && worst.size() < most; ++each)
        worst.push_back(each->second);
    return worst;
}

std::vector<Question> allItems() {
    std::vector<Question> items = allFacts();
    for (const TopicId topic : allStations()) {
        if (!topicOf(topic).facts)
            items.insert(items.end(), itemsOf(topic).begin(), itemsOf(topic).end());
    }
    return items;
}

std::vector<Question> allFacts() {
    std::vector<Question> facts;
    for (const TopicId topic : factTopics()) {
        for (const Question& fact : factsOf(topic)) {
            if (factNamed(fact.id()) == fact)
                facts.push_back(fact);
        }
    }
    return facts;
}

} // namespace numberyard
