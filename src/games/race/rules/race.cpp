#include "games/race/rules/race.h"

#include "games/race/rules/team.h"

#include <utility>

namespace numberyard::race {
namespace {

constexpr double practiceSpeed = 0.5;
constexpr int longestCourse = 1000;
constexpr int questionsPerRemark = 4;
// After this many, a child has probably left their lane.
constexpr int mostTimeOuts = 3;

int lapsOf(double progress) {
    return static_cast<int>(progress / lapLength);
}

Manner mannerOf(Trip::Kind kind) {
    if (kind == Trip::Kind::Placement)
        return Manner::Placing;
    return kind == Trip::Kind::Learn ? Manner::Learning : Manner::Racing;
}

bool isSound(const Lane& lane, const Picker& picker) {
    const auto positive = [](double figure) { return figure > 0 && figure < 1000; };
    bool paceIsSound = true;
    Pace::fields(lane.pace,
                 [&](const char*, double figure) { paceIsSound = paceIsSound && positive(figure); });
    const bool judged = lane.phase == LanePhase::Praising || lane.phase == LanePhase::Correcting;
    const bool asked = lane.phase != LanePhase::Waiting;
    return paceIsSound && lane.tally.right == lane.tally.overall().right &&
           !(judged && lane.tally.answers.empty()) &&
           (!asked || (lane.phaseLength > 0 && picker.asks(lane.question)));
}

} // namespace

Race::Race(const Course& course, const std::vector<Entrant>& entrants, Random random) {
    m_state.course = course;
    m_state.random = random.fork();
    m_state.chatter = Chatter(random.fork());
    m_state.train.random = random.fork();
    for (const Entrant& entrant : entrants) {
        Lane& lane = m_state.lanes.emplace_back();
        lane.index = static_cast<int>(m_pickers.size());
        lane.pupil = entrant.pupil;
        lane.pace = entrant.pace;
        lane.automatic = entrant.automatic;
        lane.questionClock = entrant.questionClock && (course.drive == Drive::Ticks || entrants.size() > 1);
        lane.manner = mannerOf(course.trip.kind);
        lane.pairs = entrant.pairs;
        lane.mastery = entrant.mastery;
        lane.random = random.fork();
        m_pickers.push_back(entrant.picker);
    }
    // Learn is no race, and needs no countdown.
    if (course.trip.kind == Trip::Kind::Learn)
        m_state.countdownTime = (4 * countTime) - stepMs;
}

std::optional<Race> Race::from(State state, std::vector<SharedPicker> pickers) {
    if (state.lanes.empty() || state.lanes.size() != pickers.size() || state.course.goal < 1 ||
        state.course.goal > longestCourse || !state.chatter.isSound())
        return std::nullopt;
    for (std::size_t i = 0; i < pickers.size(); ++i) {
        if (std::cmp_not_equal(state.lanes[i].index, i) || !isSound(state.lanes[i], *pickers[i]))
            return std::nullopt;
    }
    Race race;
    race.m_state = std::move(state);
    race.m_pickers = std::move(pickers);
    return race;
}

Events Race::step() {
    Events events;
    if (m_state.phase == Phase::Countdown) {
        stepCountdown(events);
    } else if (m_state.phase == Phase::Racing && (shared() || !leader().isWaitingToGoOn())) {
        m_state.elapsed += stepMs;
        if (m_state.course.drive == Drive::Ticks && !rivalsWaiting())
            runWorld(stepMs, events);
        stepLanes(events);
        if (!correcting())
            m_state.chatter.step(events);
        finishIfOver(events);
    }
    return events;
}

Events Race::apply(const Action& action) {
    Events events;
    if (m_state.phase != Phase::Racing)
        return events;
    if (const auto* give = std::get_if<Give>(&action)) {
        if (!hasLane(give->lane))
            return events;
        Lane& lane = m_state.lanes[static_cast<std::size_t>(give->lane)];
        lane.answer(give->answer, *m_pickers[static_cast<std::size_t>(lane.index)], events);
        if (!events.empty()) {
            afterAnswer(lane, events);
            finishIfOver(events);
        }
    } else if (const auto* goOn = std::get_if<GoOn>(&action)) {
        if (hasLane(goOn->lane) && lane(goOn->lane).phase == LanePhase::Correcting)
            m_state.lanes[static_cast<std::size_t>(goOn->lane)].goingOn = true;
    } else if (m_state.course.style == Style::Survival) {
        finish(events);
    }
    return events;
}

void Race::stepCountdown(Events& events) {
    if (m_state.countdownTime % countTime == 0)
        events.push_back({Event::Kind::Count, 0, count()});
    m_state.countdownTime += stepMs;
    if (m_state.countdownTime < 4 * countTime)
        return;
    m_state.phase = Phase::Racing;
    events.push_back({Event::Kind::Started});
    for (std::size_t i = 0; i < (m_state.course.turns ? 1 : m_pickers.size()); ++i)
        m_state.lanes[i].ask(*m_pickers[i], events);
}

void Race::stepLanes(Events& events) {
    for (std::size_t i = 0; i < m_pickers.size(); ++i) {
        Lane& lane = m_state.lanes[i];
        if (m_state.course.turns && lane.isDueAQuestion()) {
            const std::size_t next = (i + 1) % m_pickers.size();
            lane.phase = LanePhase::Waiting;
            m_state.lanes[next].ask(*m_pickers[next], events);
            return;
        }
        const int before = lane.tally.count();
        lane.step(*m_pickers[i], events);
        if (lane.tally.count() != before)
            afterAnswer(lane, events);
    }
}

void Race::afterAnswer(Lane& lane, Events& events) {
    const Course& course = m_state.course;
    const bool right = lane.tally.answers.back().right();
    if (course.drive == Drive::Answers)
        runWorld(toMillis(lane.pace.typicalAnswer) / static_cast<int>(m_state.lanes.size()), events);

    if (shared()) {
        // A miss costs the others nothing, so that nobody can be blamed.
        if (right && course.style == Style::Sprint)
            m_state.train.stoke(steamPaceOf(lane));
        if (!course.turns && lane.timeOutsRunning() >= mostTimeOuts)
            lane.questionClock = false;
        return;
    }

    if (course.style == Style::Sprint) {
        if (m_pickers.front()->isDone(lane.tally))
            m_state.course.goal = lane.tally.count();
        if (right || lane.manner != Manner::Racing)
            m_state.train.stoke(steamPaceOf(lane));
        else
            m_state.train.miss(lane.steamLost());
        return;
    }

    if (right && course.style == Style::Survival && lane.tally.right % lapLength == 0)
        events.push_back({Event::Kind::LaneLap, lane.index, lapsOf(lane.tally.right)});
    if (course.style == Style::Endurance && lane.tally.right >= course.goal) {
        lane.phase = LanePhase::Finished;
        lane.finishedAt = m_state.worldTime;
    }
    compareRivals(events);
    if (lane.tally.count() % questionsPerRemark == 0) {
        for (int index = 0; const Rival& rival : m_state.rivals)
            m_state.chatter.offer(index++,
                                  situationsFor(rival.progress - lane.tally.right, lane.tally.last(10)));
    }
    // After a miss, praise would sound like sarcasm.
    if (!right)
        m_state.chatter.withdraw(Situation::PupilExcelling);
}

void Race::runWorld(Millis time, Events& events) {
    for (Millis run = 0; run < time; run += stepMs) {
        m_state.worldTime += stepMs;
        if (m_state.worldTime % strideTime != 0)
            continue;
        if (m_state.course.style == Style::Sprint)
            m_state.train.advance(steamPaceOf(leader()), events);
        else if (!shared())
            runRivals(events);
    }
}

void Race::runRivals(Events& events) {
    const Course& course = m_state.course;
    const Lane& lane = leader();
    // Rivals that slowed for half right would be beaten by luck.
    const double adapted = std::max(adaptiveFactor(lane.tally), lane.hasFewChoices() ? 1.0 : 0.0);
    const double shared = lane.pace.rivalMultiplier * adapted * (course.practice ? practiceSpeed : 1) *
                          (course.drive == Drive::Ticks ? lane.rivalsHaste() : 1);

    for (int index = 0; index < rivalCount; ++index) {
        Rival& rival = m_state.rivals.at(static_cast<std::size_t>(index));
        const double before = rival.progress;
        const double factor = shared * catchUpFactor(index, course.style, lane.tally.right - before);
        if (course.style == Style::Survival) {
            const double rise = survivalFactor(m_state.worldTime, lane.pace.typicalAnswer);
            rival.progress += stride(index, factor * rise, m_state.random);
            if (lapsOf(rival.progress) > lapsOf(before))
                events.push_back({Event::Kind::RivalLap, index, lapsOf(rival.progress)});
        } else if (rival.finishedAt == 0) {
            rival.progress = std::min<double>(course.goal, before + stride(index, factor, m_state.random));
            if (rival.progress >= course.goal)
                rival.finishedAt = m_state.worldTime;
        }
    }
    compareRivals(events);
}

void Race::compareRivals(Events& events) {
    const int progress = leader().tally.right;
    for (int index = 0; index < rivalCount; ++index) {
        const int change = m_state.rivals.at(static_cast<std::size_t>(index)).compareWith(progress);
        if (change == 0)
            continue;
        events.push_back({change > 0 ? Event::Kind::Overtook : Event::Kind::Overtaken, index});
        m_state.chatter.urge(index, change > 0 ? Situation::Overtakes : Situation::Overtaken);
    }
}

void Race::finishIfOver(Events& events) {
    bool over = false;
    switch (m_state.course.style) {
    case Style::Endurance: over = teamForm(m_state).right >= wholeGoal(); break;
    case Style::Survival:
        over = std::ranges::any_of(m_state.rivals, [this](const Rival& rival) {
            return rival.progress - leader().tally.right >= lapLength;
        });
        break;
    case Style::Sprint:
        // With no clock there is time to see the last correction through.
        over = day() >= 1 && (m_state.course.drive == Drive::Ticks ||
                              std::ranges::count(m_state.lanes, LanePhase::Correcting, &Lane::phase) == 0);
        break;
    }
    if (over)
        finish(events);
}

void Race::finish(Events& events) {
    m_state.phase = Phase::Finished;
    for (Lane& lane : m_state.lanes)
        lane.phase = LanePhase::Finished;
    events.push_back({Event::Kind::Finished});
}

const Lane& Race::leader() const {
    return *std::ranges::max_element(m_state.lanes, {}, [](const Lane& lane) { return lane.tally.right; });
}

// With no clock, every answer takes the typical time.
Pace Race::steamPaceOf(const Lane& lane) const {
    return m_state.course.drive == Drive::Ticks ? lane.steamPace() : lane.pace;
}

bool Race::rivalsWaiting() const {
    return m_state.course.style != Style::Sprint && std::ranges::all_of(m_state.lanes, &Lane::holdsRivals);
}

double Race::day() const {
    if (m_state.course.drive == Drive::Ticks)
        return std::min(1.0, static_cast<double>(m_state.train.runningTime) / sprintTime);
    return std::min(1.0, static_cast<double>(teamForm(m_state).answers) / wholeGoal());
}

} // namespace numberyard::race
