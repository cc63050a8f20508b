#include "learning/mastery.h"

#include "learning/topics.h"

#include <algorithm>
#include <cmath>

namespace numberyard {
namespace {

// Before any answer, as if this many had been half right.
constexpr double doubt = 0.6;
constexpr double masteredChance = 0.88;
constexpr double wrongShare = 0.7;
constexpr double halfLifeDays = 45;
// So that a calendar set years ahead forgets nothing outright.
constexpr double leastLeft = 0.3;
// About twelve answers.
constexpr double triesForATopic = 7;

} // namespace

void Estimate::notice(const Attempt& attempt, double memory) {
    const double credit = attempt.helped ? 0.5 : 1;
    right = (memory * right) + (attempt.right ? credit : 0);
    forgone = (memory * forgone) + (attempt.right ? 1 - credit : 0);
    tries = (memory * tries) + 1;
    if (attempt.right)
        seconds = seconds == 0 ? toSeconds(attempt.time) : std::lerp(toSeconds(attempt.time), seconds, 0.6);
}

void Estimate::fadeTo(int today) {
    if (today > day) {
        const double left = std::max(leastLeft, std::exp2((day - today) / halfLifeDays));
        right *= left;
        forgone *= left;
        tries *= left;
    }
    day = today;
}

double Estimate::chance() const {
    return (right + (doubt / 2)) / (tries + doubt);
}

bool Estimate::mastered() const {
    return chance() >= masteredChance;
}

Standing Estimate::standing(std::optional<double> slowSeconds) const {
    if (tries == 0)
        return Standing::Untried;
    if (right + forgone < wrongShare * tries)
        return Standing::Wrong;
    return right < wrongShare * tries || (slowSeconds && seconds > *slowSeconds) ? Standing::Slow
                                                                                 : Standing::Fluent;
}

Mastery::Mastery(std::span<const Recorded> history, int today) {
    for (const Recorded& answer : history)
        notice(answer);
    *this = on(today);
}

void Mastery::notice(const Recorded& answer) {
    const auto& [attempt, day] = answer;
    Estimate& topic = m_topics[attempt.topic];
    topic.fadeTo(day);
    topic.notice(attempt, Estimate::topicMemory);
    m_last = attempt.topic;
    if (factsOf(attempt.topic).empty())
        return;
    Entry& fact = m_facts[attempt.item];
    fact.estimate.fadeTo(day);
    fact.estimate.notice(attempt);
    fact.everMastered = fact.everMastered || fact.estimate.mastered();
}

Mastery Mastery::on(int today) const {
    Mastery faded = *this;
    for (auto& [id, fact] : faded.m_facts)
        fact.estimate.fadeTo(today);
    for (auto& [topic, estimate] : faded.m_topics)
        estimate.fadeTo(today);
    return faded;
}

Estimate Mastery::of(const Question& fact) const {
    const auto found = m_facts.find(fact.id());
    return found == m_facts.end() ? Estimate{} : found->second.estimate;
}

Estimate Mastery::of(TopicId topic) const {
    const auto found = m_topics.find(topic);
    return found == m_topics.end() ? Estimate{} : found->second;
}

Standing Mastery::standingOf(const Question& fact) const {
    return of(fact).standing(topicOf(fact.topic()).slowSeconds);
}

int Mastery::count(TopicId topic, Standing standing) const {
    return static_cast<int>(std::ranges::count_if(
        factsOf(topic), [&](const Question& fact) { return standingOf(fact) == standing; }));
}

Standing Mastery::standingOf(TopicId topic) const {
    using enum Standing;
    const int facts = static_cast<int>(factsOf(topic).size());
    if (facts == 0)
        return of(topic).standing(std::nullopt);
    const int fluent = count(topic, Fluent);
    if (2 * fluent > facts)
        return Fluent;
    return std::ranges::max({Wrong, Slow, Untried}, {}, [&](Standing each) { return count(topic, each); });
}

bool Mastery::hasMastered(TopicId topic) const {
    const std::vector<Question> facts = factsOf(topic);
    if (facts.empty())
        return of(topic).tries >= triesForATopic && of(topic).mastered();
    const auto known =
        std::ranges::count_if(facts, [this](const Question& fact) { return of(fact).mastered(); });
    return 10 * known >= 9 * std::ssize(facts);
}

int Mastery::factsEverMastered() const {
    return static_cast<int>(
        std::ranges::count_if(m_facts, [](const auto& fact) { return fact.second.everMastered; }));
}

std::optional<TopicId> suggest(const Mastery& mastery, std::span<const TopicId> ladder) {
    const auto last = static_cast<std::size_t>(
        std::ranges::find_if(ladder, [&](TopicId topic) { return topic == mastery.lastPractised(); }) -
        ladder.begin());
    for (std::size_t step = 0; step < ladder.size(); ++step) {
        if (const TopicId topic = ladder[(last + step) % ladder.size()]; !mastery.hasMastered(topic))
            return topic;
    }
    return std::nullopt;
}

} // namespace numberyard
