#pragma once

#include "games/race/rules/chatter.h"
#include "games/race/rules/lane.h"
#include "games/race/rules/train.h"
#include "learning/journey.h"

#include <variant>

namespace numberyard::race {

enum class Phase : std::uint8_t { Countdown, Racing, Finished };

constexpr auto namesOf(Phase /*unused*/) {
    return std::to_array<std::string_view>({"countdown", "racing", "finished"});
}

// What moves the rivals and the train: the clock, or each answer by the pace's typical time.
enum class Drive : std::uint8_t { Ticks, Answers };

constexpr auto namesOf(Drive /*unused*/) {
    return std::to_array<std::string_view>({"ticks", "answers"});
}

struct Course {
    static constexpr int enduranceGoal = 20;

    Style style = Style::Endurance;
    Drive drive = Drive::Ticks;
    // For each lane: right answers to the line, or the questions of a Sprint that has no clock.
    int goal = enduranceGoal;
    // A retry of missed facts: the rivals jog, and nothing is won.
    bool practice = false;
    // One lane at a time has a question.
    bool turns = false;
    Trip trip = {};

    bool operator==(const Course&) const = default;

    static void fields(auto& self, auto&& field) {
        field("style", self.style);
        field("drive", self.drive);
        field("goal", self.goal);
        field("practice", self.practice);
        field("turns", self.turns);
        field("trip", self.trip);
    }
};

struct Entrant {
    std::string pupil;
    Pace pace;
    SharedPicker picker;
    PairBook pairs;
    bool questionClock = true;
    bool automatic = false;
    Mastery mastery = {};
};

struct Give {
    int lane = 0;
    // In placement, an empty one passes the question over.
    Term answer;
};

// Ends a correction.
struct GoOn {
    int lane = 0;
};

// Survival's Finish key.
struct Stop {};

using Action = std::variant<Give, GoOn, Stop>;

// All of a race that is saved.
struct State {
    Course course;
    Phase phase = Phase::Countdown;
    Millis countdownTime = 0;
    // Since GO.
    Millis elapsed = 0;
    // How long the rivals or the train have run.
    Millis worldTime = 0;
    std::vector<Lane> lanes;
    std::array<Rival, rivalCount> rivals{};
    Random random;
    Chatter chatter;
    Train train;

    bool operator==(const State&) const = default;

    static void fields(auto& self, auto&& field) {
        field("course", self.course);
        field("phase", self.phase);
        field("countdownTime", self.countdownTime);
        field("elapsed", self.elapsed);
        field("worldTime", self.worldTime);
        field("lanes", self.lanes);
        field("rivals", self.rivals);
        field("random", self.random);
        field("chatter", self.chatter);
        field("train", self.train);
    }
};

class Race {
public:
    static constexpr Millis countTime = 1000;
    static constexpr Millis sprintTime = 60000;

    Race(const Course& course, const std::vector<Entrant>& entrants, Random random);
    // Nothing if the state could not have come from a race with these pickers, one for each lane.
    static std::optional<Race> from(State state, std::vector<SharedPicker> pickers);

    Events step();
    // An action that is not allowed now changes nothing.
    Events apply(const Action& action);

    [[nodiscard]] const State& state() const { return m_state; }
    [[nodiscard]] const Lane& lane(int index) const {
        return m_state.lanes.at(static_cast<std::size_t>(index));
    }
    // Several lanes run together, and there are no rivals.
    [[nodiscard]] bool shared() const { return m_state.lanes.size() > 1; }
    // The lane that the rivals and the train take their pace from.
    [[nodiscard]] const Lane& leader() const;
    [[nodiscard]] Pace steamPaceOf(const Lane& lane) const;
    // 3, 2, 1, then 0 for GO.
    [[nodiscard]] int count() const { return 3 - (m_state.countdownTime / countTime); }
    [[nodiscard]] bool rivalsWaiting() const;
    // A correction has the child's whole attention: a rival's line waits until it is over.
    [[nodiscard]] bool correcting() const { return leader().phase == LanePhase::Correcting; }
    // How much of the Sprint has gone, 0 to 1.
    [[nodiscard]] double day() const;

private:
    Race() = default;

    [[nodiscard]] bool hasLane(int index) const { return index >= 0 && index < std::ssize(m_state.lanes); }
    void stepCountdown(Events& events);
    void stepLanes(Events& events);
    void afterAnswer(Lane& lane, Events& events);
    void runWorld(Millis time, Events& events);
    void runRivals(Events& events);
    void compareRivals(Events& events);
    void finishIfOver(Events& events);
    void finish(Events& events);
    // The goal, for all the lanes together.
    [[nodiscard]] int wholeGoal() const {
        return m_state.course.goal * static_cast<int>(m_state.lanes.size());
    }

    State m_state;
    std::vector<SharedPicker> m_pickers;
};

} // namespace numberyard::race
