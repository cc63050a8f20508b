#pragma once

#include "learning/mastery.h"

#include <limits>
#include <span>

// One pupil's play, added up by the day. A day here is the school's own, and counts from 1970.
namespace numberyard {

// Both ends are included.
struct Dates {
    int from = 0;
    int until = std::numeric_limits<int>::max();

    [[nodiscard]] bool has(int day) const { return day >= from && day <= until; }
    bool operator==(const Dates&) const = default;
};

// Some answers, added up.
struct Totals {
    int answers = 0;
    // With no help.
    int right = 0;
    // Right, but with help.
    int helped = 0;
    // Wrong, and too quick to have been thought about.
    int hasty = 0;
    // Spent on all the answers, and on those that were right. A child who walks away adds little to either.
    std::int64_t millis = 0;
    std::int64_t rightMillis = 0;
    // Wrong, even with help.
    int helpedWrong = 0;

    void add(const Attempt& attempt);
    Totals& operator+=(const Totals& other);
    [[nodiscard]] int unaided() const { return answers - helped - helpedWrong; }
    // Of the answers given with no help. 0 if there were none.
    [[nodiscard]] double accuracy() const;
    // For a right answer. 0 if there were none.
    [[nodiscard]] double seconds() const;
    [[nodiscard]] double minutes() const { return static_cast<double>(millis) / 60000; }
    bool operator==(const Totals&) const = default;

    static void fields(auto& self, auto&& field) {
        field("answers", self.answers);
        field("right", self.right);
        field("helped", self.helped);
        field("hasty", self.hasty);
        field("millis", self.millis);
        field("rightMillis", self.rightMillis);
        field("helpedWrong", self.helpedWrong);
    }
};

struct Ledger {
    struct Entry {
        int day = 0;
        TopicId topic = {};
        Totals totals = {};
        bool operator==(const Entry&) const = default;

        static void fields(auto& self, auto&& field) {
            field("day", self.day);
            field("topic", self.topic);
            field("totals", self.totals);
        }
    };

    // The day on which a topic was first mastered, or its station won. It stays learnt whatever fades.
    struct Learnt {
        int day = 0;
        TopicId topic = {};
        bool operator==(const Learnt&) const = default;

        static void fields(auto& self, auto&& field) {
            field("day", self.day);
            field("topic", self.topic);
        }
    };

    // What was known at the end of a day of play.
    struct Mark {
        int day = 0;
        // Topics that had been learnt, and facts that stood as fluent.
        int topics = 0;
        int facts = 0;
        bool operator==(const Mark&) const = default;

        static void fields(auto& self, auto&& field) {
            field("day", self.day);
            field("topics", self.topics);
            field("facts", self.facts);
        }
    };

    // A paper with a fixed number of questions, such as the tables check.
    struct Score {
        int day = 0;
        int right = 0;
        int answers = 0;
        int outOf = 0;
        bool untimed = false;

        [[nodiscard]] bool isComplete() const { return answers >= outOf; }
        bool operator==(const Score&) const = default;

        static void fields(auto& self, auto&& field) {
            field("day", self.day);
            field("right", self.right);
            field("answers", self.answers);
            field("outOf", self.outOf);
            field("untimed", self.untimed);
        }
    };

    // One day's play for one of the teacher's assignments.
    struct Work {
        std::string assignment;
        int day = 0;
        Totals totals = {};
        bool operator==(const Work&) const = default;

        static void fields(auto& self, auto&& field) {
            field("assignment", self.assignment);
            field("day", self.day);
            field("totals", self.totals);
        }
    };

    // Each oldest first.
    std::vector<Entry> entries;
    std::vector<Mark> marks;
    std::vector<Score> scores;
    std::vector<Work> work;
    std::vector<Learnt> learnt;

    // Days may come in any order.
    void add(int day, const Attempt& attempt);
    void addWork(const std::string& assignment, int day, const Attempt& attempt);
    // Only the first time counts.
    void learn(int day, TopicId topic);
    // It is the newest that is known, so it holds for any later days too.
    void mark(int day, const Mastery& mastery);

    [[nodiscard]] std::span<const Entry> entriesOf(Dates dates) const;
    [[nodiscard]] Totals totalsOf(Dates dates) const;
    [[nodiscard]] Totals totalsOf(Dates dates, TopicId topic) const;
    // Only of topics that are learnt by heart, whose speeds can be compared.
    [[nodiscard]] Totals factTotalsOf(Dates dates) const;
    [[nodiscard]] Totals workOn(std::string_view assignment, Dates dates) const;
    [[nodiscard]] int daysPlayed(Dates dates) const;
    // Nothing for a pupil who has never played.
    [[nodiscard]] std::optional<int> lastDay() const;
    // As it stood at the end of that day. All 0 before the first play.
    [[nodiscard]] Mark markOn(int day) const;

    bool operator==(const Ledger&) const = default;

    static void fields(auto& self, auto&& field) {
        field("entries", self.entries);
        field("marks", self.marks);
        field("scores", self.scores);
        field("work", self.work);
        field("learnt", self.learnt);
    }
};

} // namespace numberyard
