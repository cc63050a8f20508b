#include "learning/mastery.h"

#include "learning/fact_sets.h"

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
constexpr double triesForASkill = 7;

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

Standing Estimate::standing(bool timed) const {
    if (tries == 0)
        return Standing::Untried;
    if (right + forgone < wrongShare * tries)
        return Standing::Wrong;
    return right < wrongShare * tries || (timed && seconds > slowSeconds) ? Standing::Slow : Standing::Fluent;
}

Mastery::Mastery(std::span<const Recorded> history, int today) {
    for (const Recorded& answer : history)
        notice(answer);
    *this = on(today);
}

void Mastery::notice(const Recorded& answer) {
    const auto& [attempt, day] = answer;
    Estimate& skill = m_skills[attempt.skill];
    skill.fadeTo(day);
    skill.notice(attempt, Estimate::skillMemory);
    m_last = attempt.skill;
    if (std::ranges::count(factSkills, attempt.skill) == 0)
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
    for (auto& [skill, estimate] : faded.m_skills)
        estimate.fadeTo(today);
    return faded;
}

Estimate Mastery::of(const Fact& fact) const {
    const auto found = m_facts.find(fact.id());
    return found == m_facts.end() ? Estimate{} : found->second.estimate;
}

Estimate Mastery::of(Skill skill) const {
    const auto found = m_skills.find(skill);
    return found == m_skills.end() ? Estimate{} : found->second;
}

int Mastery::count(Skill skill, Standing standing) const {
    return static_cast<int>(std::ranges::count_if(
        factsOf(skill), [&](const Fact& fact) { return of(fact).standing() == standing; }));
}

Standing Mastery::standingOf(Skill skill) const {
    using enum Standing;
    const int facts = static_cast<int>(factsOf(skill).size());
    if (facts == 0)
        return of(skill).standing(false);
    const int fluent = count(skill, Fluent);
    if (2 * fluent > facts)
        return Fluent;
    return std::ranges::max({Wrong, Slow, Untried}, {}, [&](Standing each) { return count(skill, each); });
}

bool Mastery::hasMastered(Skill skill) const {
    const std::vector<Fact> facts = factsOf(skill);
    if (facts.empty())
        return of(skill).tries >= triesForASkill && of(skill).mastered();
    const auto known = std::ranges::count_if(facts, [this](const Fact& fact) { return of(fact).mastered(); });
    return 10 * known >= 9 * std::ssize(facts);
}

int Mastery::factsEverMastered() const {
    return static_cast<int>(
        std::ranges::count_if(m_facts, [](const auto& fact) { return fact.second.everMastered; }));
}

std::optional<Skill> suggest(const Mastery& mastery, std::span<const Skill> ladder) {
    const auto last = static_cast<std::size_t>(
        std::ranges::find_if(ladder, [&](Skill skill) { return skill == mastery.lastPractised(); }) -
        ladder.begin());
    for (std::size_t step = 0; step < ladder.size(); ++step) {
        if (const Skill skill = ladder[(last + step) % ladder.size()]; !mastery.hasMastered(skill))
            return skill;
    }
    return std::nullopt;
}

} // namespace numberyard
