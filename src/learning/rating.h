#pragma once

#include "core/fields.h"
#include "learning/topics.h"

#include <map>

// The chance of a right answer, from ratings of the pupil and of what is asked. docs/estimate.md explains it.
namespace numberyard {

// In logits. As in Glicko, one that is in doubt moves further with each answer.
struct Rating {
    double mean = 0;
    double variance = 0;

    bool operator==(const Rating&) const = default;

    static void fields(auto& self, auto&& field) {
        field("mean", self.mean);
        field("variance", self.variance);
    }
};

// How much harder than expected a school finds an item, and its topic.
struct Difficulty {
    Rating topic;
    Rating item;

    // As an Attempt holds it.
    [[nodiscard]] std::vector<double> rounded() const;
    static std::optional<Difficulty> from(const std::vector<double>& numbers);
};

// What is asked, as the ratings know it. The topic need not be in the registry.
struct Rated {
    std::string topic;
    std::string item;
    // "*7,8" for 7 × 8, 8 × 7 and 56 ÷ 7. Empty for anything but a fact.
    std::string family = {};
    // Nothing unless it is on a main line.
    std::optional<TopicId> station = {};
    // What its entry expects, before anybody has answered it.
    double hardness = 0;
    // The ratings share one map, in which a mark tells the kinds of key apart.
    std::string topicKey = {};
    std::string itemKey = {};
    std::string lineKey = {};

    static Rated of(std::string topic, std::string item);
    // Another game's items are seldom met twice, so those are rated by their topic alone.
    static Rated of(TopicId topic, const std::string& item);
};

// What pupils' answers say of difficulty. It is a sum, so those of many pupils can be added in any order.
class Difficulties {
public:
    // Of an item that nobody has answered.
    static Difficulty expected(const Rated& asked);

    [[nodiscard]] Difficulty of(const Rated& asked) const;
    // How much better than their ratings say pupils do after that run of answers in a topic, in logits.
    [[nodiscard]] double liftAfter(int run) const;
    [[nodiscard]] bool isEmpty() const { return m_evidence.empty(); }

    void add(const std::string& key, double weight, double mean);
    void add(const Difficulties& others);
    // Only what bears on those.
    [[nodiscard]] Difficulties about(std::span<const Rated> asked) const;

    bool operator==(const Difficulties&) const = default;

    static void fields(auto& self, auto&& field) { unlessEmpty(field, "evidence", self.m_evidence); }

private:
    // By topic, item or run: the weight, and the weight times the difficulty or the lift.
    std::map<std::string, std::array<double, 2>> m_evidence;
};

// One pupil's ratings. They are added up: how far on the pupil is, their form today, and how they stand in
// the line, the topic, the fact's family and the item.
class Ratings {
public:
    [[nodiscard]] double chance(const Rated& asked, const Difficulty& difficulty, int today) const;
    // With all that the school has found, runs included.
    [[nodiscard]] double chance(const Rated& asked, const Difficulties& school, int today) const;
    // Returns what the answer says of difficulty.
    Difficulties notice(const Rated& asked, const Difficulty& difficulty, bool right, int today);
    // How many times its spacing has gone by since it was practised. A review is due from 1.
    [[nodiscard]] double overdue(const std::string& topic, int today) const;
    [[nodiscard]] Ratings about(std::span<const Rated> asked) const;

    bool operator==(const Ratings&) const = default;

    static void fields(auto& self, auto&& field) {
        field("general", self.m_general);
        field("form", self.m_form);
        field("stage", self.m_stage);
        field("day", self.m_day);
        field("parts", self.m_parts);
    }

private:
    // A line, a topic, a family or an item.
    struct Part {
        double mean = 0;
        double variance = 0;
        int answers = 0;
        int day = 0;
        // A topic's days between reviews.
        double spacing = 0;
        // A topic's latest answers as bits, after a leading 1.
        int run = 1;

        bool operator==(const Part&) const = default;

        static void fields(auto& self, auto&& field) {
            field("m", self.mean);
            field("v", self.variance);
            field("n", self.answers);
            field("d", self.day);
            field("s", self.spacing);
            field("r", self.run);
        }
    };
    struct Outlook;

    [[nodiscard]] Outlook outlookOn(const Rated& asked, int today) const;
    [[nodiscard]] Part topicPart(const Rated& asked) const;
    [[nodiscard]] Part partOr(const std::string& key, double variance) const;

    std::optional<Rating> m_general;
    Rating m_form;
    // How far along the main lines they are. Nothing until they have been on one.
    std::optional<Rating> m_stage;
    int m_day = 0;
    std::map<std::string, Part> m_parts;
};

// A whole school's ratings, over answers that have no dates. So nothing is forgotten.
class Forecast {
public:
    // Returns the chance that it gave before it saw the answer.
    double take(const std::string& pupil, const Rated& asked, bool right);

private:
    std::map<std::string, Ratings> m_pupils;
    Difficulties m_school;
};

} // namespace numberyard
