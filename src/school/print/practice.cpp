#include "school/print/practice.h"

#include "learning/topics.h"

#include <algorithm>
#include <set>

namespace numberyard::paper {
namespace {

std::vector<Question> eachOnce(std::span<const TopicId> sets) {
    std::set<std::string> seen;
    std::vector<Question> facts;
    for (const TopicId topic : sets) {
        for (const Question& fact : factsOf(topic)) {
            if (seen.insert(fact.id()).second)
                facts.push_back(fact);
        }
    }
    return facts;
}

} // namespace

std::vector<TopicId> setsFor(const Learner& learner) {
    const auto tried = [&](TopicId topic) { return learner.mastery.of(topic).tries > 0; };
    std::vector<TopicId> sets;
    std::ranges::copy_if(factTopics(), std::back_inserter(sets), tried);
    if (!sets.empty())
        return sets;
    constexpr std::array olderTopics{TopicId::Simplifying, TopicId::UndoingSums, TopicId::UndoingProducts,
                                     TopicId::SolvingWithWorking, TopicId::SolvingWithoutWorking};
    return {std::ranges::any_of(olderTopics, tried) ? TopicId::TimesTables : TopicId::BondsOfTen};
}

Practice practiceFor(const Learner& learner, std::span<const TopicId> sets, Random& random) {
    std::vector<Question> facts = eachOnce(sets);
    Practice practice;
    for (const Reteaching& each : toReteach({&learner, 1}, facts, facts.size()))
        practice.facts.push_back(each.fact);
    practice.weak = practice.facts.size();
    shuffle(facts, random);
    std::erase_if(facts, [&](const Question& fact) { return std::ranges::count(practice.facts, fact) > 0; });

    std::set<int> begun{0};
    for (const auto& [attempt, day] : learner.history) {
        if (const auto fact = factNamed(attempt.item))
            begun.insert(fact->table());
    }
    std::ranges::stable_sort(facts, {}, [&](const Question& fact) {
        const Estimate estimate = learner.mastery.of(fact);
        if (estimate.tries > 0)
            return estimate.mastered() ? 2 : 0;
        return begun.contains(fact.table()) ? 1 : 3;
    });
    practice.facts.insert(practice.facts.end(), facts.begin(), facts.end());
    return practice;
}

} // namespace numberyard::paper
