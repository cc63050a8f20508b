#pragma once

#include "learning/rating.h"

namespace numberyard {

// What a teacher's grid says of one pupil and one fact or topic. Only a topic is ever Begun.
enum class Standing : std::uint8_t { Untried, Begun, Wrong, Slow, Fluent };

constexpr auto namesOf(Standing /*unused*/) {
    return std::to_array<std::string_view>({"untried", "begun", "wrong", "slow", "fluent"});
}

// One pupil's own answers to one item or topic, with the latest counting most. It describes, and the
// ratings predict.
struct Lately {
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
    // Right answers running, with no help.
    int streak = 0;

    void notice(const Attempt& attempt, double memory);
    // As it stands after the days without practice.
    void fadeTo(int today);

    [[nodiscard]] double share() const { return tries == 0 ? 0 : right / tries; }
    // Right answers that need help are slow, and never wrong.
    [[nodiscard]] Standing standing(std::optional<double> slowSeconds) const;

    bool operator==(const Lately&) const = default;

    static void fields(auto& self, auto&& field) {
        field("right", self.right);
        field("tries", self.tries);
        field("forgone", self.forgone);
        field("seconds", self.seconds);
        field("day", self.day);
        field("streak", self.streak);
    }
};

// All that is estimated of one pupil, from their answers in every game.
class Mastery {
public:
    Mastery() = default;
    // Oldest first.
    Mastery(std::span<const Recorded> history, int today);

    // The next answer in order.
    void notice(const Recorded& answer);
    // As it stands after the days without practice, and among a school that finds things so difficult.
    [[nodiscard]] Mastery on(int today, Difficulties school = {}) const;
    // Only what bears on those, for a race to carry.
    [[nodiscard]] Mastery about(std::span<const Question> items) const;

    // That the next answer is right. For a topic it is the mean of its items'.
    [[nodiscard]] double chanceOf(const Question& item) const;
    [[nodiscard]] double chanceOf(TopicId topic) const;
    // The one meaning of mastered, for the games and the reports alike. Speed is no part of it, since a
    // switch or a stammer would bar it.
    [[nodiscard]] static bool isMastered(const Lately& lately, double chance);
    [[nodiscard]] bool hasMastered(const Question& item) const;
    // Nine in ten of its facts, if it has any; or else a long run of good answers.
    [[nodiscard]] bool hasMastered(TopicId topic) const;
    // Whether or not they have faded since.
    [[nodiscard]] int factsEverMastered() const;
    // As in Ratings.
    [[nodiscard]] double overdue(TopicId topic) const;

    [[nodiscard]] Lately of(const Question& item) const;
    [[nodiscard]] Lately of(TopicId topic) const;
    [[nodiscard]] Standing standingOf(const Question& item) const;
    // How many of a topic's facts stand so.
    [[nodiscard]] int count(TopicId topic, Standing standing) const;
    // Fluent if most of its facts are, and otherwise what most of the rest are. Another game's topic goes by
    // its answers and not their speed, since a puzzle or an equation is meant to take time.
    [[nodiscard]] Standing standingOf(TopicId topic) const;

    [[nodiscard]] int today() const { return m_today; }
    // For an Attempt. Empty while the school has no evidence.
    [[nodiscard]] std::vector<double> difficultyOf(const Question& item) const;
    // What this pupil's answers add to the school's.
    [[nodiscard]] const Difficulties& evidence() const { return m_evidence; }

    bool operator==(const Mastery&) const = default;

    static void fields(auto& self, auto&& field) {
        field("items", self.m_items);
        field("skills", self.m_topics);
        field("ratings", self.m_ratings);
        field("evidence", self.m_evidence);
        field("school", self.m_school);
        field("today", self.m_today);
    }

private:
    struct Entry {
        Lately lately;
        bool everMastered = false;

        bool operator==(const Entry&) const = default;

        static void fields(auto& self, auto&& field) {
            field("lately", self.lately);
            field("everMastered", self.everMastered);
        }
    };

    [[nodiscard]] double chanceOf(const Rated& asked) const;

    // By Question::item().
    std::map<std::string, Entry> m_items;
    std::map<TopicId, Lately> m_topics;
    Ratings m_ratings;
    Difficulties m_evidence;
    Difficulties m_school;
    int m_today = 0;
};

} // namespace numberyard
