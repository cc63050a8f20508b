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

// The middle year of their latest answers on the main lines, so that placement's first easy questions do not
// count.
std::optional<int> workingYearOf(const Learner& learner) {
    constexpr std::size_t latest = 100;
    std::vector<int> years;
    for (auto each = learner.history.rbegin(); each != learner.history.rend() && years.size() < latest;
         ++each) {
        if (strandOf(each->attempt.topic) != Strand::Branches)
            years.push_back(topicOf(each->attempt.topic).year);
    }
    std::ranges::sort(years);
    return years.empty() ? std::nullopt : std::optional(years[years.size() / 2]);
}

TopicId mainFactsOf(int year) {
    if (year >= topicOf(TopicId::TimesTables).year)
        return TopicId::TimesTables;
    if (year >= topicOf(TopicId::BondsOfTwenty).year)
        return TopicId::BondsOfTwenty;
    return year >= topicOf(TopicId::BondsOfTen).year ? TopicId::BondsOfTen : TopicId::BondsOfFive;
}

} // namespace

std::vector<TopicId> setsFor(const Learner& learner) {
    constexpr int mostYearsBack = 3;
    const auto tried = [&](TopicId topic) { return learner.mastery.of(topic).tries > 0; };
    if (const std::optional<int> year = workingYearOf(learner)) {
        std::vector<TopicId> sets;
        std::ranges::copy_if(factTopics(), std::back_inserter(sets), [&](TopicId topic) {
            return tried(topic) && topicOf(topic).year >= *year - mostYearsBack;
        });
        return sets.empty() ? std::vector{mainFactsOf(*year)} : sets;
    }
    return {std::ranges::any_of(topicsOfGame("algebra"), tried) ? TopicId::TimesTables : TopicId::BondsOfTen};
}

Practice practiceFor(const Learner& learner, std::span<const TopicId> sets, Random& random) {
    std::vector<Question> facts = eachOnce(sets);
    Practice practice;
    for (const Reteaching& each : toReteach({&learner, 1}, facts, facts.size()))
        practice.facts.push_back(each.fact);
    practice.weak = practice.facts.size();
    random.shuffle(facts);
    std::erase_if(facts, [&](const Question& fact) { return std::ranges::count(practice.facts, fact) > 0; });

    std::set<int> begun{0};
    for (const auto& [attempt, day] : learner.history) {
        if (topicOf(attempt.topic).facts)
            begun.insert(Question::named(attempt.topic, attempt.ratedAs()).table());
    }
    std::ranges::stable_sort(facts, {}, [&](const Question& fact) {
        if (learner.mastery.of(fact).tries > 0)
            return learner.mastery.hasMastered(fact) ? 2 : 0;
        return begun.contains(fact.table()) ? 1 : 3;
    });
    practice.facts.insert(practice.facts.end(), facts.begin(), facts.end());
    return practice;
}

Practice ofTables(const Practice& practice, const std::set<int>& tables, std::size_t mostWeak) {
    Practice chosen;
    std::map<std::pair<TopicId, int>, int> turns;
    std::multimap<int, Question> byTurn;
    for (std::size_t place = 0; const Question& fact : practice.facts) {
        const bool weak = place++ < practice.weak;
        if (!tables.contains(fact.table()))
            continue;
        const int turn = turns[{fact.topic(), fact.table()}]++;
        if (weak && chosen.facts.size() < mostWeak)
            chosen.facts.push_back(fact);
        else
            byTurn.emplace(turn, fact);
    }
    chosen.weak = chosen.facts.size();
    for (const auto& [turn, fact] : byTurn)
        chosen.facts.push_back(fact);
    return chosen;
}

} // namespace numberyard::paper
