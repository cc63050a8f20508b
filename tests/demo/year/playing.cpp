#include "demo/year/mind.h"
#include "demo/year/other_games.h"
#include "games/race/rules/tables_check.h"
#include "games/race/rules/trips.h"

#include <algorithm>

namespace numberyard::demo {
namespace {

// Rounds are begun until this has gone, counting the time between them.
constexpr int sittingSeconds = 120;
constexpr int secondsBetweenRounds = 25;
// A round that goes on this long is left unfinished.
constexpr int mostAnswers = 50;
constexpr Millis longestRound = 6 * 60000;
constexpr int factsAlongside = 8;
// Nobody becomes stuck at a station where they have this chance already.
constexpr double nearlyLearnt = 0.7;
// For each week.
constexpr double illnessChance = 0.015;
// For each session.
constexpr double missedTurnChance = 0.05;
constexpr double taskChance = 0.7;
constexpr double tablesChance = 0.25;
constexpr double otherGameChance = 0.1;

int weekOf(int day) {
    return (day + 3) / 7;
}

std::vector<int> tablesOfYear(int year) {
    return year <= 3 ? std::vector{2, 3, 4, 5, 8, 10} : std::vector{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
}

// No rivals are run, so the medal goes by accuracy.
int medalFor(const Trip& trip, const race::Course& course, const race::Tally& tally) {
    if (trip.kind == Trip::Kind::Prove)
        return tally.right >= race::passMarkOf(course) ? 3 : 0;
    const double success = tally.overall().success();
    return 1 + (success >= 0.7 ? 1 : 0) + (success >= 0.82 ? 1 : 0);
}

// One child's year. It works a lane of the race directly, since stepping whole races would take minutes.
class Player {
public:
    Player(Child& child, const Class& invented, Random random)
        : m_child(child), m_class(invented), m_mind(child, random.fork()), m_random(random),
          m_hasClocks(std::ranges::count(child.supports, "noClocks") == 0), m_done(invented.tasks.size()) {}

    void live(const std::vector<int>& mondays) {
        std::vector<TopicId> syllabus = allStations();
        std::erase_if(syllabus, [this](TopicId each) { return topicOf(each).year != m_class.year; });
        for (std::size_t week = 0; week < mondays.size(); ++week) {
            if (mondays[week] < m_child.joined || m_random.chance(illnessChance))
                continue;
            m_mind.beTaught(syllabus.at(week * syllabus.size() / mondays.size()));
            for (const Session& session : m_class.sessions) {
                if (weekOf(session.day) == weekOf(mondays[week]) &&
                    !m_random.chance(m_child.absence + missedTurnChance))
                    sit(session);
            }
        }
        m_child.plant = m_mind.plant();
    }

private:
    [[nodiscard]] Guide guide() const {
        return {m_journey, m_mastery, [](TopicId /*topic*/) { return true; }};
    }

    void sit(const Session& session) {
        m_mastery = m_mastery.on(session.day);
        m_mind.wakeOn(session.day, guide());
        if (m_mind.has(Plant::Kind::Stopped))
            return;
        m_day = session.day;
        m_second = session.second + m_random.between(0, 600);
        if (session.isCheck) {
            sitCheck();
            return;
        }
        doTasks();
        const int end = m_second + sittingSeconds;
        if (m_class.year >= 3 && m_random.chance(tablesChance))
            raceAt(TopicId::TimesTables, std::nullopt);
        while (m_second < end && travel()) {
        }
        if (m_random.chance(otherGameChance))
            keep(otherGameFor(m_child, m_class.year, m_random));
    }

    void doTasks() {
        for (std::size_t place = 0; place < m_class.tasks.size(); ++place) {
            const Task& task = m_class.tasks[place];
            const bool due = std::ranges::count(task.days, m_day) > 0 && m_done[place] < Task::rightAnswers;
            if (!due || (task.group && task.group != m_child.group) || !m_random.chance(taskChance))
                continue;
            m_mind.beTaught(task.topic);
            m_done[place] += raceAt(task.topic, place);
        }
    }

    // Returns the right answers.
    int raceAt(TopicId topic, std::optional<std::size_t> task) {
        race::Settings settings;
        race::chooseTopics(settings, {topic});
        settings.tables = tablesOfYear(task ? 4 : m_class.year);
        const std::vector<Question> items = race::itemsOf(settings);
        Round round{.trip = {Trip::Kind::Free, topic}, .tables = settings.tables, .task = task};
        const int right = run(round, {}, items, *race::masteryPicker(items)).right;
        keep(std::move(round));
        return right;
    }

    // False once there is nowhere to go.
    bool travel() {
        const std::optional<Trip> trip = guide().next();
        if (!trip)
            return false;
        if (trip->kind == Trip::Kind::Learn ||
            (trip->kind == Trip::Kind::Race && m_mastery.chanceOf(trip->topic) < nearlyLearnt))
            m_mind.meet(trip->topic);
        const std::vector<Share> shares = guide().topicsOf(*trip);
        const race::Course course = race::courseFor(*trip, race::Drive::Ticks);
        const std::vector<Question> items = itemsFor(shares);
        const bool isMixed = trip->kind == Trip::Kind::Race || trip->kind == Trip::Kind::Review;
        const race::SharedPicker picker =
            isMixed ? race::masteryPicker(items, shares, true) : race::pickerFor(trip->kind, shares, true);
        Round round{.trip = *trip};
        const race::Tally tally = run(round, course, items, *picker);
        if (isOver(course, *picker, tally)) {
            if (trip->kind == Trip::Kind::Placement)
                place(race::placementFrom(tally));
            m_journey.finish(*trip, medalFor(*trip, course, tally), m_day);
            noteJourney(round);
        }
        keep(std::move(round));
        return true;
    }

    // Weighing every fact for every question is most of the work, so a topic that is only alongside the
    // trip's own gives a sample.
    std::vector<Question> itemsFor(const std::vector<Share>& shares) {
        std::vector<Question> items = race::itemsOf(shares);
        m_random.shuffle(items);
        std::map<TopicId, int> counts;
        std::erase_if(items, [&](const Question& item) {
            return std::ranges::find(shares, item.topic(), &Share::topic)->share < 1 &&
                   ++counts[item.topic()] > factsAlongside;
        });
        return items;
    }

    void place(const Placement& placement) {
        std::array<int, mainLines.size()> frontiers{};
        std::ranges::transform(mainLines, frontiers.begin(),
                               [&](Strand line) { return placement.frontierOf(line); });
        m_journey.place(frontiers);
    }

    void noteJourney(Round& round) {
        for (auto earlier = m_child.rounds.rbegin();
             earlier != m_child.rounds.rend() && weekOf(earlier->day) == weekOf(m_day); ++earlier)
            earlier->journey.reset();
        round.journey = m_journey;
    }

    static bool isOver(const race::Course& course, const race::Picker& picker, const race::Tally& tally) {
        if (course.style == race::Style::Endurance)
            return tally.right >= course.goal;
        return tally.count() >= course.goal || (tally.count() > 0 && picker.isDone(tally));
    }

    race::Tally run(Round& round, const race::Course& course, const std::vector<Question>& items,
                    const race::Picker& picker) {
        const Trip& trip = round.trip;
        race::Lane lane;
        lane.pace = race::Pace::forTypicalAnswer(m_typicalSeconds);
        lane.automatic = true;
        lane.questionClock =
            m_hasClocks && course.drive == race::Drive::Ticks && race::hasQuestionClock(trip);
        if (trip.kind == Trip::Kind::Learn || trip.kind == Trip::Kind::Placement)
            lane.manner = trip.kind == Trip::Kind::Learn ? race::Manner::Learning : race::Manner::Placing;
        lane.pairs = std::move(m_pairs);
        lane.mastery = m_mastery.about(items);
        lane.random = m_random.fork();
        race::Events events;
        // Placement is seen through, however long it takes.
        while (!isOver(course, picker, lane.tally) && lane.tally.count() < mostAnswers &&
               (lane.tally.overall().time < longestRound || trip.kind == Trip::Kind::Placement)) {
            lane.ask(picker, events);
            const Reply reply = m_mind.answer(lane.question, trip.kind);
            const bool late = lane.questionClock && reply.time >= lane.phaseLength;
            lane.phaseTime = late ? lane.phaseLength - stepMs : reply.time;
            late ? lane.step(picker, events) : lane.answer(reply.given, picker, events);
            round.answers.push_back(lane.attempt());
            if (const race::Answer& answer = lane.tally.answers.back();
                answer.right() && lane.manner == race::Manner::Racing)
                m_typicalSeconds = std::lerp(m_typicalSeconds, toSeconds(answer.pacedTime()), 0.05);
        }
        m_pairs = std::move(lane.pairs);
        return lane.tally;
    }

    void sitCheck() {
        Round round{.isCheck = true};
        for (const race::Product& product : race::checkPaper(m_random)) {
            const Question question = product.question();
            const Reply reply = m_mind.answer(question, Trip::Kind::Free);
            const bool late = m_hasClocks && reply.time >= race::TablesCheck::answerTime;
            round.answers.push_back(late ? question.attempt({}, race::TablesCheck::answerTime)
                                         : question.attempt(reply.given, reply.time));
        }
        keep(std::move(round));
    }

    void keep(Round round) {
        round.day = m_day;
        round.second = m_second;
        m_second += round.seconds() + secondsBetweenRounds;
        for (const Attempt& answer : round.answers)
            m_mastery.notice({answer, m_day});
        m_child.rounds.push_back(std::move(round));
    }

    Child& m_child;
    const Class& m_class;
    Mind m_mind;
    Random m_random;
    bool m_hasClocks;
    // The right answers for each of the class's tasks.
    std::vector<int> m_done;
    Journey m_journey;
    Mastery m_mastery;
    race::PairBook m_pairs;
    // What the Auto pace would have settled on.
    double m_typicalSeconds = race::Pace::named(race::PaceName::Auto).typicalAnswer;
    int m_day = 0;
    int m_second = 0;
};

} // namespace

void play(Class& invented, const Plan& plan) {
    const std::vector<int> mondays = mondaysOf(plan);
    for (Child& child : invented.children)
        Player(child, invented, invented.random.fork()).live(mondays);
}

} // namespace numberyard::demo
