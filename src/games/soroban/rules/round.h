#pragma once

#include "games/soroban/rules/guide.h"
#include "games/soroban/rules/state.h"
#include "games/soroban/rules/task.h"
#include "learning/attempt.h"

namespace numberyard::soroban {

struct Action {
    enum class Kind : std::uint8_t {
        // The beads now show `value`, and a finger may still be on them.
        MoveBeads,
        LetGo,
        // The digit is `value`.
        Type,
        Erase,
        Check,
        Hint,
        Next,
        // Show me's two keys.
        Forward,
        Back,
        // Types the round's sign().
        Sign,
        // A paper's. The question is `value`.
        TurnTo,
        HandIn,
    };

    Kind kind = Kind::LetGo;
    Value value = 0;
};

enum class Event : std::uint8_t {
    Asked,
    Flashed,
    // Something shown has changed, and no other event says so.
    Changed,
    Stepped,
    Missed,
    // Round::attempt() is ready for the record.
    Answered,
    Solved,
    // A second of a paper's time has gone.
    Ticked,
    // No other question of it is blank.
    Filled,
    Finished,
};

using Events = std::vector<Event>;

// A run of tasks in any mode.
class Round {
public:
    static constexpr Millis helpAfter = 8000;
    static constexpr Millis readyTime = 1600;
    static constexpr Millis flashGap = 160;
    static constexpr Millis praiseTime = 1400;
    // Beads under a finger that stays are judged after this long.
    static constexpr Millis heldTime = 1500;

    // An empty soroban to explore.
    Round() : Round({}, {Task::set(0)}) {}
    // Both are empty if what they are given is unsound.
    static std::optional<Round> start(const Plan& plan, Bookmark from = {});
    static std::optional<Round> from(const State& state);

    Events apply(Action action);
    Events step();

    [[nodiscard]] const State& state() const { return m_state; }
    [[nodiscard]] const Plan& plan() const { return m_state.plan; }
    [[nodiscard]] const Work& work() const { return m_state.work; }
    [[nodiscard]] const Task& task() const { return m_tasks.at(m_state.at.task); }
    [[nodiscard]] const std::vector<Task>& tasks() const { return m_tasks; }
    [[nodiscard]] const std::vector<Move>& moves() const { return m_moves; }

    // Enough for every task, so that the soroban keeps its size.
    [[nodiscard]] int rodsNeeded() const;
    // Whether step() has anything to do.
    [[nodiscard]] bool isTimed() const;
    // The task in hand has its answer.
    [[nodiscard]] bool isSolved() const {
        return work().phase == Phase::Done || work().phase == Phase::Finished;
    }
    [[nodiscard]] bool takesNext() const;
    [[nodiscard]] bool takesBeads() const;
    [[nodiscard]] bool takesDigits() const;
    [[nodiscard]] abacus::BeadSet disabled() const;
    // While arrows are shown.
    [[nodiscard]] std::optional<Guide> guide() const;
    // Help has been asked for, or has come by itself.
    [[nodiscard]] bool isHelping() const;
    // The key that a pupil who is being guided should press next.
    [[nodiscard]] std::optional<Action> keyToPress() const;
    // Empty in the gap between two.
    [[nodiscard]] std::optional<Value> flashedNumber() const;
    // What the move in hand is for, while arrows lead through a written task.
    [[nodiscard]] const Stage* stage() const;
    // Heaven and earth beads are to come to the bar together.
    [[nodiscard]] bool isPinching() const;
    // What an answer may need besides digits: '-', '.' or 'r'. It is the same for all tasks of a kind, and so
    // gives none away. 0 if there is none.
    [[nodiscard]] char sign() const;
    // How much is left of a part that fades on the road to anzan, from 1 to 0. Help brings it all back.
    [[nodiscard]] double strengthOf(Fade part) const;
    [[nodiscard]] bool judgesMoves() const;
    [[nodiscard]] TopicId topic() const;
    [[nodiscard]] Attempt attempt() const;
    [[nodiscard]] Medal medal() const;

    [[nodiscard]] bool isPaper() const { return plan().mode == Mode::Paper; }
    // Empty for a pupil with no clocks.
    [[nodiscard]] std::optional<Millis> timeLeft() const;
    // One for each question of a paper. A blank has nothing given.
    [[nodiscard]] std::vector<Attempt> marked() const;
    [[nodiscard]] int score() const;

private:
    Round(State state, std::vector<Task> tasks);

    void ask();
    void moveBeads(Value value);
    void judgeBeads();
    void passMoves();
    void watchMoves();
    void type(Action action);
    void check();
    void hint();
    void next();
    void stepForward();
    void stepBack();
    void takeUpGuiding();
    void enter(Phase phase);
    void miss(Value given);
    void answer();
    void solve();
    void showNextNumber();
    void turnTo(Value question);
    void turnToBlank();
    void runClock();
    void handIn();

    State m_state;
    std::vector<Task> m_tasks;
    std::vector<Move> m_moves;
    // Gathered during one call.
    Events m_events;
};

} // namespace numberyard::soroban
