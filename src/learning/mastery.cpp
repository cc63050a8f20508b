#include "learning/mastery.h"

#include "core/names.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <unordered_map>

namespace numberyard {
namespace {

// The ratings share evidence, so a high chance must be borne out by the pupil's own latest answers.
constexpr double masteredChance = 0.9;
constexpr int masteredStreak = 2;
// What is left of two answers after ten days.
constexpr double masteredTries = 1.5;
// A pupil's own record is enough by itself at this share, counting these few more answers as half right:
// three right from new. Carriages have been earned by this rule, so it can never be made stricter.
constexpr double provenShare = 0.88;
constexpr double unseenTries = 0.6;
// About twelve answers.
constexpr double triesForATopic = 7;
constexpr double masteredRecord = 0.85;

constexpr double wrongShare = 0.7;
constexpr double halfLifeDays = 45;
// So that a calendar set years ahead forgets nothing outright.
constexpr double leastLeft = 0.3;

bool isProven(const Lately& lately) {
    return (lately.right + (unseenTries / 2)) / (lately.tries + unseenTries) >= provenShare;
}

// Choosing a question weighs hundreds of items, and the registry has only so many.
const Rated& askedBy(const Question& item) {
    static std::map<TopicId, std::unordered_map<std::string, Rated>> made;
    static std::mutex guard;
    const std::scoped_lock lock(guard);
    const auto [entry, isNew] = made[item.topic()].try_emplace(item.item());
    if (isNew)
        entry->second = Rated::of(item.topic(), item.item());
    return entry->second;
}

} // namespace

void Lately::notice(const Attempt& attempt, double memory) {
    const double credit = attempt.helped ? 0.5 : 1;
    right = (memory * right) + (attempt.right ? credit : 0);
    forgone = (memory * forgone) + (attempt.right ? 1 - credit : 0);
    tries = (memory * tries) + 1;
    streak = attempt.right && !attempt.helped ? streak + 1 : 0;
    if (attempt.right)
        seconds = seconds == 0 ? toSeconds(attempt.time) : std::lerp(toSeconds(attempt.time), seconds, 0.6);
}

void Lately::fadeTo(int today) {
    if (today > day) {
        const double left = std::max(leastLeft, std::exp2((day - today) / halfLifeDays));
        right *= left;
        forgone *= left;
        tries *= left;
    }
    day = today;
}

Standing Lately::standing(std::optional<double> slowSeconds) const {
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
    m_today = today;
}

void Mastery::notice(const Recorded& answer) {
    const auto& [attempt, day] = answer;
    const Rated asked = Rated::of(attempt.topic, attempt.ratedAs());
    const Difficulty difficulty =
        Difficulty::from(attempt.difficulty).value_or(Difficulties::expected(asked));
    m_today = day;
    // Whoever is helped to the answer shows nothing of what they could do alone.
    if (!attempt.helped || !attempt.right) {
        const Difficulties told = m_ratings.notice(asked, difficulty, attempt.right, day);
        if (asked.station)
            m_evidence.add(told);
    }
    Lately& topic = m_topics[attempt.topic];
    topic.fadeTo(day);
    topic.notice(attempt, Lately::topicMemory);
    if (!asked.station)
        return;
    Entry& item = m_items[asked.item];
    item.lately.fadeTo(day);
    item.lately.notice(attempt, Lately::factMemory);
    if (!item.everMastered && topicOf(attempt.topic).facts)
        item.everMastered = isMastered(item.lately, m_ratings.chance(asked, difficulty, day));
}

Mastery Mastery::on(int today, Difficulties school) const {
    Mastery later = *this;
    later.m_today = today;
    later.m_school = std::move(school);
    return later;
}

Mastery Mastery::about(std::span<const Question> items) const {
    Mastery few;
    std::vector<Rated> asked;
    for (const Question& item : items) {
        asked.push_back(askedBy(item));
        if (const auto found = m_items.find(item.item()); found != m_items.end())
            few.m_items.insert(*found);
    }
    few.m_ratings = m_ratings.about(asked);
    few.m_school = m_school.about(asked);
    few.m_today = m_today;
    return few;
}

double Mastery::chanceOf(const Rated& asked) const {
    return m_ratings.chance(asked, m_school, m_today);
}

double Mastery::chanceOf(const Question& item) const {
    return chanceOf(askedBy(item));
}

double Mastery::chanceOf(TopicId topic) const {
    if (strandOf(topic) == Strand::Branches)
        return chanceOf(Rated::of(topic, {}));
    double sum = 0;
    for (const Question& item : itemsOf(topic))
        sum += chanceOf(item);
    return sum / static_cast<double>(itemsOf(topic).size());
}

bool Mastery::isMastered(const Lately& lately, double chance) {
    return isProven(lately) ||
           (lately.streak >= masteredStreak && lately.tries >= masteredTries && chance >= masteredChance);
}

bool Mastery::hasMastered(const Question& item) const {
    const Lately lately = of(item);
    return lately.tries > 0 && isMastered(lately, chanceOf(item));
}

bool Mastery::hasMastered(TopicId topic) const {
    if (m_items.empty() && !m_topics.contains(topic))
        return false;
    const std::vector<Question>& facts = factsOf(topic);
    if (facts.empty())
        return of(topic).tries >= triesForATopic &&
               (isProven(of(topic)) || std::min(of(topic).share(), chanceOf(topic)) >= masteredRecord);
    const auto known =
        std::ranges::count_if(facts, [this](const Question& fact) { return hasMastered(fact); });
    return 10 * known >= 9 * std::ssize(facts);
}

int Mastery::factsEverMastered() const {
    return static_cast<int>(
        std::ranges::count_if(m_items, [](const auto& item) { return item.second.everMastered; }));
}

double Mastery::overdue(TopicId topic) const {
    return m_ratings.overdue(std::string(nameOf(topic)), m_today);
}

Lately Mastery::of(const Question& item) const {
    const auto found = m_items.find(item.item());
    Lately lately = found == m_items.end() ? Lately{} : found->second.lately;
    lately.fadeTo(m_today);
    return lately;
}

Lately Mastery::of(TopicId topic) const {
    const auto found = m_topics.find(topic);
    Lately lately = found == m_topics.end() ? Lately{} : found->second;
    lately.fadeTo(m_today);
    return lately;
}

Standing Mastery::standingOf(const Question& item) const {
    return of(item).standing(topicOf(item.topic()).slowSeconds);
}

int Mastery::count(TopicId topic, Standing standing) const {
    return static_cast<int>(std::ranges::count_if(
        factsOf(topic), [&](const Question& fact) { return standingOf(fact) == standing; }));
}

Standing Mastery::standingOf(TopicId topic) const {
    using enum Standing;
    const int facts = static_cast<int>(factsOf(topic).size());
    if (facts == 0) {
        // The weight of one or two answers.
        if (const auto found = m_topics.find(topic); found != m_topics.end() && found->second.tries < 2)
            return Begun;
        return of(topic).standing(strandOf(topic) == Strand::Branches
                                      ? std::nullopt
                                      : std::optional<double>(topicOf(topic).slowSeconds));
    }
    if (2 * count(topic, Fluent) > facts)
        return Fluent;
    const Standing most =
        std::ranges::max({Wrong, Slow, Untried}, {}, [&](Standing each) { return count(topic, each); });
    if (most != Untried || count(topic, Untried) == facts)
        return most;
    // A child can be failing long before most of 132 facts have been asked.
    const auto own = m_topics.find(topic);
    return own != m_topics.end() && own->second.tries >= triesForATopic && own->second.standing({}) == Wrong
               ? Wrong
               : Begun;
}

std::vector<double> Mastery::difficultyOf(const Question& item) const {
    return m_school.isEmpty() ? std::vector<double>() : m_school.of(askedBy(item)).rounded();
}

} // namespace numberyard
