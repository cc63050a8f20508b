#pragma once

#include "learning/attempt.h"
#include "learning/question.h"

#include <map>
#include <optional>
#include <span>

namespace numberyard {

// What a teacher's grid says of one pupil and one fact.
enum class Standing : std::uint8_t { Untried, Wrong, Slow, Fluent };

constexpr auto namesOf(Standing /*unused*/) {
    return std::to_array<std::string_view>({"untried", "wrong", "slow", "fluent"});
}

// How well one pupil knows one fact or topic. docs/classroom.md explains the figures.
struct Estimate {
    // What is left of the earlier answers' weight after each new one.
    static constexpr double factMemory = 0.75;
    static constexpr double topicMemory = 0.9;

    // Both weighted.
    double right = 0;
    double tries = 0;
    // What help has taken from `right`.
    double forgone = 0;
    // Of a right answer.
    double seconds = 0;
    // Of the last answer.
    int day = 0;

    void notice(const Attempt& attempt, double memory = factMemory);
    // As it stands after the days without practice.
    void fadeTo(int today);

    // That the next answer is right.
    [[nodiscard]] double chance() const;
    // The one meaning of mastered, for the games and the reports alike. Speed is no part of it, since a
    // switch or a stammer would bar it.
    [[nodiscard]] bool mastered() const;
    // Right answers that need help are slow, and never wrong.
    [[nodiscard]] Standing standing(std::optional<double> slowSeconds) const;

    bool operator==(const Estimate&) const = default;

    static void fields(auto& self, auto&& field) {
        field("right", self.right);
        field("tries", self.tries);
        field("forgone", self.forgone);
        field("seconds", self.seconds);
        field("day", self.day);
    }
};

// One pupil's estimates, from their answers in every game.
class Mastery {
public:
    Mastery() = default;
    // Oldest first.
    Mastery(std::span<const Recorded> history, int today);

    // The next answer in order.
    void notice(const Recorded& answer);
    // As it stands after the days without practice. It is for reading: notice() goes on from the original.
    [[nodiscard]] Mastery on(int today) const;

    [[nodiscard]] Estimate of(const Question& fact) const;
    [[nodiscard]] Estimate of(TopicId topic) const;
    [[nodiscard]] Standing standingOf(const Question& fact) const;
    // How many of a topic's facts stand so.
    [[nodiscard]] int count(TopicId topic, Standing standing) const;
    // Fluent if most of its facts are, and otherwise what most of the rest are. A topic with no facts goes by
    // its answers and not their speed, since a puzzle or an equation is meant to take time.
    [[nodiscard]] Standing standingOf(TopicId topic) const;
    // Nine in ten of its facts, if it has any; or else a long run of good answers.
    [[nodiscard]] bool hasMastered(TopicId topic) const;
    // Whether or not they have faded since.
    [[nodiscard]] int factsEverMastered() const;
    [[nodiscard]] std::optional<TopicId> lastPractised() const {
        return m_topics.empty() ? std::nullopt : std::optional(m_last);
    }

    bool operator==(const Mastery&) const = default;

    static void fields(auto& self, auto&& field) {
        field("facts", self.m_facts);
        field("skills", self.m_topics);
        field("last", self.m_last);
    }

private:
    struct Entry {
        Estimate estimate;
        bool everMastered = false;

        bool operator==(const Entry&) const = default;

        static void fields(auto& self, auto&& field) {
            field("estimate", self.estimate);
            field("everMastered", self.everMastered);
        }
    };

    // By Question::id().
    std::map<std::string, Entry> m_facts;
    std::map<TopicId, Estimate> m_topics;
    TopicId m_last = TopicId::BondsOfTen;
};

// What to practise next, out of `ladder`: the last topic until it is mastered, and then the one after.
std::optional<TopicId> suggest(const Mastery& mastery, std::span<const TopicId> ladder);

} // namespace numberyard
