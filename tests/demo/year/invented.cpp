#include "demo/year/invented.h"

#include "demo/year/child_names.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <numeric>
#include <thread>

// These figures were fixed before any detector was run on the school: change the product, and never them.
namespace numberyard::demo {
namespace {

using Habit = Class::Habit;

constexpr int yearGroups = 7;
constexpr int weeksInAYear = 38;

// So that a school of one or two classes has the most to show.
int yearAt(int place) {
    return std::array{4, 2, 6, 1, 3, 5, 0}.at(place % yearGroups);
}

Habit habitAt(int place) {
    switch (place % (2 * yearGroups)) {
    case 4: return Habit::Keen;
    case 5: return Habit::Rare;
    case 8: return Habit::Late;
    default: return Habit::Usual;
    }
}

std::string nameAt(int place) {
    const std::array trees{"Oak", "Willow", "Beech", "Hazel", "Maple", "Alder"};
    const auto form = static_cast<std::size_t>(place / yearGroups);
    const std::string year = yearAt(place) == 0 ? "Reception" : "Year " + std::to_string(yearAt(place));
    return year + " " + trees.at(form % trees.size()) + std::string(form / trees.size(), '+');
}

double sessionsAWeek(Habit habit, Random& random) {
    if (habit == Habit::Keen)
        return 4;
    return habit == Habit::Rare ? 0.4 : random.uniform(2, 2.8);
}

std::vector<Session> timetableOf(const Class& invented, const Plan& plan, Random& random) {
    const std::vector<int> mondays = mondaysOf(plan);
    const double rate = sessionsAWeek(invented.habit, random);
    std::vector<Session> sessions;
    for (int week = invented.habit == Habit::Late ? plan.weeks * 2 / 3 : 0; week < plan.weeks; ++week) {
        std::vector<int> days{0, 1, 2, 3, 4};
        random.shuffle(days);
        days.resize(static_cast<std::size_t>(rate + random.uniform()));
        std::ranges::sort(days);
        for (const int day : days) {
            // After the register, after break or after lunch.
            const int minute = random.anyOf({9 * 60, 11 * 60, (13 * 60) + 30});
            const bool isCheck = invented.year == 4 && day == days.front() && (plan.weeks - week) % 10 == 2;
            sessions.push_back({mondays.at(week) + day, 60 * (minute + random.between(0, 20)), isCheck});
        }
    }
    // A session takes well under an hour.
    std::erase_if(sessions, [&plan](const Session& each) {
        return std::pair(each.day, each.second + 3600) > std::pair(plan.today, plan.second);
    });
    return sessions;
}

void giveCharacter(Child& child, const Class& invented, const Plan& plan, Random& random) {
    // Average, quick, slow, forgetful and careless.
    constexpr std::array mix{50.0, 15.0, 15.0, 10.0, 10.0};
    constexpr std::array ahead{0.0, 0.6, -0.7, -0.2, 0.0};
    const std::size_t kind = random.weighted(mix);
    child.temperament = test::temperaments.at(kind);
    const double age = invented.year + std::max(0.0, 1 - (static_cast<double>(plan.weeks) / weeksInAYear));
    child.level = std::clamp(age + ahead.at(kind) + random.uniform(-0.7, 0.3), 0.0, 6.3);
    child.absence = random.chance(0.1) ? 0.15 : 0.03;
    const std::vector<int> mondays = mondaysOf(plan);
    child.joined = random.chance(0.04) ? random.anyOf(mondays) : mondays.front();
    for (const char* support : {"noClocks", "readAloud", "largeText", "calm"}) {
        if (random.chance(0.02))
            child.supports.emplace_back(support);
    }
}

// The five who are furthest behind, and the five furthest ahead.
void formGroups(Class& invented) {
    invented.groups = {"Catch-up", "Stretch"};
    std::vector<Child*> byLevel;
    byLevel.reserve(invented.children.size());
    for (Child& child : invented.children)
        byLevel.push_back(&child);
    std::ranges::stable_sort(byLevel, {}, &Child::level);
    for (std::size_t place = 0; place < std::min<std::size_t>(5, byLevel.size() / 2); ++place) {
        byLevel[place]->group = 0;
        byLevel[byLevel.size() - 1 - place]->group = 1;
    }
}

// The one that most of its questions allow, if half of them do. A miss by one is no misunderstanding.
std::optional<SlipKind> usualSlipOf(TopicId topic) {
    constexpr int sample = 40;
    Random random;
    std::map<SlipKind, int> counts;
    for (int asked = 0; asked < sample; ++asked) {
        const Question question = askAbout(topic, random).value_or(Question());
        for (const auto& [kind, given] : question.parts().slips)
            counts[kind] += kind != SlipKind::OffByOne && question.slipIn(given) == kind ? 1 : 0;
    }
    const auto most = std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
    return most != counts.end() && 2 * most->second >= sample ? std::optional(most->first) : std::nullopt;
}

// One of the few nearest that level which are quick to answer and have a usual slip.
TopicId unitNear(double level, Random& random) {
    std::vector<TopicId> topics = allStations();
    std::erase_if(topics, [](TopicId each) { return topicOf(each).effort() > 5 || !usualSlipOf(each); });
    std::ranges::stable_sort(topics, {}, [level](TopicId each) { return std::abs(levelOf(each) - level); });
    topics.resize(4);
    return random.anyOf(topics);
}

// The class has one unit for three weeks, and each group has its own in the last two.
void setTasks(Class& invented, const Plan& plan, Random& random) {
    const std::vector<int> mondays = mondaysOf(plan);
    const TopicId unit = unitNear(invented.year + 0.5, random);
    const TopicId easier = unitNear(invented.year - 0.5, random);
    const TopicId harder = unitNear(invented.year + 1.2, random);
    for (int week = std::max(0, plan.weeks - 3); week < plan.weeks; ++week) {
        std::vector<int> days(5);
        std::iota(days.begin(), days.end(), mondays.at(week));
        invented.tasks.push_back({unit, days});
        if (week == plan.weeks - 2)
            invented.tasks.push_back({harder, days, 1});
        if (week >= plan.weeks - 2)
            invented.tasks.push_back({easier, days, 0});
    }
}

Plant plantOf(Plant::Kind kind, const Plan& plan, Random& random) {
    Plant plant{kind, plan.today - random.between(14, 28), 1};
    if (kind == Plant::Kind::Stuck)
        plant.severity = random.uniform(0.55, 0.85);
    else if (kind == Plant::Kind::Slipping)
        plant.severity = random.uniform(0.3, 0.55);
    else if (kind == Plant::Kind::Guessing)
        plant.severity = random.uniform(0.4, 0.8);
    else if (kind == Plant::Kind::SharedSlip)
        plant.severity = random.uniform(0.5, 0.8);
    return plant;
}

void plantIn(Class& invented, bool everyKind, const Plan& plan, Random& random) {
    using enum Plant::Kind;
    std::vector<Child*> free;
    for (Child& child : invented.children) {
        if (child.joined == mondaysOf(plan).front())
            free.push_back(&child);
    }
    random.shuffle(free);
    const auto sow = [&free](const Plant& plant) {
        if (free.empty())
            return;
        free.back()->plant = plant;
        free.pop_back();
    };
    for (const Plant::Kind kind : {Stuck, Slipping, Guessing, Stopped}) {
        if (everyKind || random.chance(0.65))
            sow(plantOf(kind, plan, random));
        if (random.chance(0.15))
            sow(plantOf(kind, plan, random));
    }
    for (int left = everyKind || random.chance(0.3) ? random.between(3, 5) : 0; left > 0; --left) {
        Plant plant = plantOf(SharedSlip, plan, random);
        plant.since = invented.tasks.front().days.front();
        plant.topic = invented.tasks.front().topic;
        plant.slip = usualSlipOf(invented.tasks.front().topic);
        sow(plant);
    }
}

Class classAt(int place, const Plan& plan) {
    Random random(plan.seed, place);
    Class invented{nameAt(place), yearAt(place), habitAt(place), place == 1 || place == yearGroups - 1};
    invented.children =
        namedChildren(plan.classSize > 0 ? plan.classSize : random.between(26, 31), place == 0, random);
    for (Child& child : invented.children)
        giveCharacter(child, invented, plan, random);
    if (place == 0)
        invented.children.back().joined = mondaysOf(plan).at(plan.weeks / 2);
    invented.sessions = timetableOf(invented, plan, random);
    formGroups(invented);
    setTasks(invented, plan, random);
    // Nothing would show in a class that hardly plays.
    if (invented.habit != Habit::Rare && place % (2 * yearGroups) != 10)
        plantIn(invented, place == 0, plan, random);
    invented.random = random.fork();
    return invented;
}

} // namespace

int Round::seconds() const {
    Millis time = 0;
    for (const Attempt& answer : answers)
        time += answer.time + pause;
    return (time / 1000) + 1;
}

std::vector<Recorded> Child::answers() const {
    std::vector<Recorded> all;
    for (const Round& round : rounds) {
        for (const Attempt& answer : round.answers)
            all.push_back({answer, round.day});
    }
    return all;
}

std::vector<int> mondaysOf(const Plan& plan) {
    // Back from today: the weeks of each half term, and of the holiday before it.
    constexpr std::array<std::pair<int, int>, 6> halfTerms{{{6, 1}, {6, 2}, {6, 1}, {6, 2}, {7, 1}, {7, 6}}};
    std::vector<int> mondays;
    // 1970 began on a Thursday.
    int monday = plan.today - ((plan.today + 3) % 7);
    for (std::size_t half = 0; std::ssize(mondays) < plan.weeks; ++half) {
        const auto [term, holiday] = halfTerms.at(half % halfTerms.size());
        for (int week = 0; week < term; ++week, monday -= 7)
            mondays.push_back(monday);
        monday -= 7 * holiday;
    }
    mondays.resize(plan.weeks);
    std::ranges::reverse(mondays);
    return mondays;
}

std::vector<Class> classesOf(const Plan& plan) {
    std::vector<Class> classes;
    classes.reserve(plan.classes);
    for (int place = 0; place < plan.classes; ++place)
        classes.push_back(classAt(place, plan));
    return classes;
}

std::vector<Class> simulate(const Plan& plan) {
    std::vector<Class> classes = classesOf(plan);
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t place = next++; place < classes.size(); place = next++)
            play(classes[place], plan);
    };
    std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
    std::ranges::generate(workers, [&work] { return std::async(std::launch::async, work); });
    std::ranges::for_each(workers, &std::future<void>::get);
    return classes;
}

} // namespace numberyard::demo
