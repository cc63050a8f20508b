#pragma once

#include "games/race/rules/pupils.h"
#include "learning/journey.h"

// An invented school and its year of play, with no records. docs/developing.md says what is planted in it.
// Days are the school's own, counted from 1970, and seconds count from midnight.
namespace numberyard::demo {

struct Plan {
    // The last day of the year. Its week and the five before it are term time.
    int today = 0;
    // Nobody begins to play later than this today.
    int second = 24 * 3600;
    std::uint64_t seed = 1;
    int classes = 14;
    // Of term, up to and including this one.
    int weeks = 38;
    // With 0, each has from 26 to 31.
    int classSize = 0;
};

// What a teacher should be told of.
struct Plant {
    enum class Kind : std::uint8_t { Stuck, Slipping, Guessing, Stopped, SharedSlip };

    Kind kind = Kind::Stuck;
    int since = 0;
    // The share of answers that it spoils, among those that it can.
    double severity = 0;
    // Where they are stuck, or make the slip.
    std::optional<TopicId> topic = {};
    std::optional<SlipKind> slip = {};
    // The answers that it has had a part in, which are few if the child has been away.
    int answers = 0;

    bool operator==(const Plant&) const = default;
};

constexpr auto namesOf(Plant::Kind /*unused*/) {
    return std::to_array<std::string_view>({"stuck", "slipping", "guessing", "stopped", "shared-slip"});
}

struct Round {
    int day = 0;
    int second = 0;
    std::string game = "race";
    // Of a race.
    Trip trip = {};
    std::vector<int> tables = {};
    bool isCheck = false;
    // Of any other game.
    std::map<std::string, std::string> settings = {};
    // Its place among the class's tasks, if it was played for one.
    std::optional<std::size_t> task = {};
    // One follows another, after `pause`.
    std::vector<Attempt> answers = {};
    // As it stood afterwards. Only each week's last is kept.
    std::optional<Journey> journey = {};

    static constexpr Millis pause = 1000;

    [[nodiscard]] int seconds() const;
    bool operator==(const Round&) const = default;
};

struct Child {
    std::string given;
    std::string family;
    test::Temperament temperament = {};
    // As levelOf() gives a topic's, on the first day.
    double level = 0;
    // The chance of being away on any one day, illness apart.
    double absence = 0;
    int joined = 0;
    // By their stored names.
    std::vector<std::string> supports = {};
    // Its place among the class's groups.
    std::optional<std::size_t> group = {};
    std::optional<Plant> plant = {};
    // Oldest first.
    std::vector<Round> rounds = {};
    // Once the school has been written.
    std::string id = {};

    [[nodiscard]] std::vector<Recorded> answers() const;
};

// An assignment to race at one topic.
struct Task {
    static constexpr int rightAnswers = 20;

    TopicId topic = {};
    std::vector<int> days = {};
    // Without one it is for the whole class.
    std::optional<std::size_t> group = {};
    // Once the school has been written.
    std::string id = {};
};

// A time at which a class has the tablets.
struct Session {
    int day = 0;
    int second = 0;
    bool isCheck = false;
};

struct Class {
    enum class Habit : std::uint8_t { Usual, Keen, Rare, Late };

    std::string name;
    // 0 is Reception.
    int year = 0;
    Habit habit = Habit::Usual;
    bool hasPasswords = false;
    std::vector<std::string> groups = {};
    std::vector<Task> tasks = {};
    std::vector<Session> sessions = {};
    std::vector<Child> children = {};
    // For its play.
    Random random = {};
};

// The Mondays of term, oldest first.
std::vector<int> mondaysOf(const Plan& plan);
// Before anyone has played. The first is of Year 4, and is given every kind of plant and awkward name.
std::vector<Class> classesOf(const Plan& plan);
// Fills in the rounds, and takes away any plant that never showed. Classes may be played at once.
void play(Class& invented, const Plan& plan);
// Both, on every core.
std::vector<Class> simulate(const Plan& plan);

} // namespace numberyard::demo
