#pragma once

#include "games/photon/rules/history.h"
#include "games/photon/rules/light.h"
#include "games/photon/rules/puzzle.h"
#include "games/photon/rules/score.h"

namespace numberyard::photon {

struct Action {
    enum class Kind : std::uint8_t {
        Tap,
        // A held mirror goes from `cell` to `to`. It counts only when it is dropped.
        Slide,
        Drop,
        Undo,
        Redo,
        Clear,
        Hint,
    };

    Kind kind = Kind::Tap;
    int cell = 0;
    int to = 0;
};

enum class Event : std::uint8_t { Placed, Turned, Removed, Moved, Refused, Lit, Darkened, Hinted, Won };

using Events = std::vector<Event>;

struct State {
    Puzzle puzzle;
    History<Mirrors> boards = {};
    Millis time = 0;
    // False for a pupil with no clocks, whose time costs nothing.
    bool timed = true;
    // -1 for any number.
    int hintsLeft = -1;
    bool hinted = false;
    // What the hints lead to. It is kept while they are followed, so that they cannot go round in circles.
    Mirrors goal = {};
    int hintCell = -1;
    bool strayed = true;

    bool operator==(const State&) const = default;

    static void fields(auto& self, auto&& field) {
        field("puzzle", self.puzzle);
        field("boards", self.boards);
        field("time", self.time);
        field("timed", self.timed);
        field("hintsLeft", self.hintsLeft);
        field("hinted", self.hinted);
        field("goal", self.goal);
        field("hintCell", self.hintCell);
        field("strayed", self.strayed);
    }
};

// One level in play.
class Round {
public:
    // An empty bench.
    Round() = default;
    // Starts or resumes. Empty if the state is unsound.
    static std::optional<Round> from(const State& state);

    Events apply(Action action);
    void step();

    [[nodiscard]] const State& state() const { return m_state; }
    [[nodiscard]] const Level& level() const { return m_level; }
    // With any that are being dragged where they are now.
    [[nodiscard]] const Mirrors& mirrors() const { return m_mirrors; }
    [[nodiscard]] const Light& light() const { return m_light; }
    [[nodiscard]] bool isWon() const { return m_won; }
    // As it would be if the level were won now.
    [[nodiscard]] Score score() const;
    // What the hinted cell should hold.
    [[nodiscard]] std::optional<Tilt> hintedTilt() const { return tiltAt(m_state.goal, m_state.hintCell); }

private:
    Event tap(int cell);
    Event slide(int from, int to);
    Event hint();
    void settle(const Mirrors& before);

    State m_state;
    Level m_level;
    Mirrors m_mirrors;
    Light m_light;
    bool m_won = false;
};

} // namespace numberyard::photon
