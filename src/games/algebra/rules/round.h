#pragma once

#include "games/algebra/rules/judge.h"
#include "games/algebra/rules/state.h"

#include <optional>

namespace numberyard::algebra {

struct Action {
    // The last four are for Choose the move.
    enum class Kind : std::uint8_t { Catch, Help, Erase, Check, Burst, Skip, Undo, Rewrite, Drag, Pick };

    Kind kind = Kind::Catch;
    char32_t symbol = 0;
    // The drop that was caught, the worm, the Handle that was dragged, or what was picked: one of a pair, a
    // worm's line or an Ending. A symbol from the still grid has none.
    int id = 0;

    bool operator==(const Action&) const = default;
};

// A term that can be dragged.
struct Handle {
    int statement = 0;
    int side = 0;
    int term = 0;

    static Handle from(int id) { return {id / 1000, id / 500 % 2, id % 500}; }
    [[nodiscard]] int id() const { return (1000 * statement) + (500 * side) + term; }
};

// What a round is played under. It may change at any time, and is not saved with it.
struct Conditions {
    Speed speed = Speed::Normal;
    bool worms = true;
    // Without clocks the worms are only company.
    bool thefts = true;
    Pen pen = {};
};

// One problem, from its first line to the end of the quasar.
class Round {
public:
    static constexpr Millis freezeTime = 2000;
    static constexpr Millis offerAfter = 20000;
    // The lock waits for the last symbol to land, and then come the fireworks.
    static constexpr Millis flightTime = 1000;
    static constexpr Millis openingTime = flightTime + 3000;
    static constexpr Millis quasarTime = 5000;
    static constexpr Millis briefOpeningTime = flightTime + 1800;
    static constexpr Millis briefQuasarTime = 1600;
    static constexpr int mostThefts = 2;

    Round() = default;
    // The problem must need at least one line.
    Round(Problem problem, Mode mode, Rain rain, Worms worms);
    // Of Choose the move.
    Round(Course course, Rain rain, Worms worms);
    // Empty if the state does not fit the problem, which Choose the move has no use for.
    static std::optional<Round> from(Problem problem, State state);

    Events apply(Action action);
    Events step();
    void celebrateBriefly() { m_state.brief = true; }
    void reshapeRain(int columns, int rows) { m_state.rain.reshape(columns, rows); }

    [[nodiscard]] const Problem& problem() const { return m_problem; }
    [[nodiscard]] const State& state() const { return m_state; }
    [[nodiscard]] bool isSolved() const { return m_state.phase != Phase::Solving; }
    [[nodiscard]] bool isUnlocked() const {
        return m_state.phase > Phase::Opening || (isSolved() && m_state.inPhase >= flightTime);
    }
    [[nodiscard]] bool isChoosing() const { return m_state.mode == Mode::Choose; }
    // The rain's sixteen, and then any more that this problem needs.
    [[nodiscard]] const std::u32string& symbols() const { return m_symbols; }
    [[nodiscard]] int segments() const;
    // Of the active line; the equation is row 0.
    [[nodiscard]] int row() const { return static_cast<int>(m_state.lines.size()) + 1; }
    // The solver's next line. Not for a problem that is solved, nor for Choose the move.
    [[nodiscard]] const Line& wanted() const { return m_rest.front(); }
    // Of the draft; and of a finished line, by its place among them.
    [[nodiscard]] Verdict draftVerdict() const { return verdictOn(m_state.draft, m_state.lines.size()); }
    [[nodiscard]] Verdict verdictOn(std::size_t line) const {
        return verdictOn(m_state.lines.at(line), line);
    }
    [[nodiscard]] int percent() const;
    [[nodiscard]] bool offersHelp() const;

    // In Choose the move: the method's way on, and the very next touch of it.
    [[nodiscard]] const Route& route() const { return m_route; }
    [[nodiscard]] Action cue() const;
    [[nodiscard]] bool isGuided() const {
        return !isSolved() && (m_state.prompted || m_state.course.task.lesson);
    }
    [[nodiscard]] bool canUndo() const;
    // What checking, rewriting or dragging would do.
    [[nodiscard]] std::optional<Operation> operationOf(Action action) const;
    // The line that the draft would give.
    [[nodiscard]] std::optional<Statement> drafted() const;
    [[nodiscard]] Verdict storyVerdict() const;

    Conditions conditions;

private:
    using Kind = Event::Kind;

    [[nodiscard]] Verdict verdictOn(const std::string& notation, std::size_t place) const;
    void stock();
    void plan();
    void take(Action action, Events& events);
    void beginLine();
    void finishLine(Events& events);
    void open(Events& events);
    void succeed(Events& events);
    void miss(Events& events);
    void help(Events& events);
    void attempt(Events& events, TopicId topic, const std::string& given, bool right,
                 std::string_view slip = {});
    void burst(int worm, Events& events);
    void interject(Remark remark);
    void stepWorms(Events& events);

    // Reveal's part, in reveal.cpp.
    void reveal(Action action, Events& events);
    // What to say of a symbol that is not wanted next but is no miss.
    [[nodiscard]] std::optional<Remark> excuseFor(char32_t symbol, Remark fault) const;
    void uncover(int index, Kind how, Events& events);
    void giveHidden(Events& events);

    // Write it's part, in write.cpp.
    void write(Action action, Events& events);
    void giveNext(Events& events);
    void check(Events& events);
    void accept(const Verdict& verdict, Events& events);

    // Choose the move's part, in choose.cpp.
    void choose(Action action, Events& events);
    void form(Action action, Events& events);
    void move(Action action, Events& events);
    void buildMove(Action action, Events& events);
    void draft(Action action, std::string text, Events& events);
    void make(const Operation& move, Events& events);
    void claim(Action action, Events& events);
    void sign(Action action, Events& events);
    void spot(int line, Events& events);
    void turnKey(Events& events);
    void giveMove(Events& events);
    void beginMove();
    void advance(Remark remark, Events& events);
    void refute(Remark remark, const std::string& line, std::string_view slip, Events& events);
    void stray(Remark remark, Events& events);
    void tell(Remark remark, Kind kind, Events& events);

    Problem m_problem;
    std::u32string m_symbols{rainSymbols};
    State m_state;
    // The solver's lines from here on.
    std::vector<Line> m_rest;
    Route m_route;
};

inline bool isShown(Mark mark) {
    return mark == Mark::Uncovered || mark == Mark::WonBack;
}

inline bool isMissing(Mark mark) {
    return mark == Mark::Hidden || mark == Mark::Stolen;
}

} // namespace numberyard::algebra
