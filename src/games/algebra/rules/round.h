#pragma once

#include "games/algebra/rules/judge.h"
#include "games/algebra/rules/state.h"

#include <optional>

namespace numberyard::algebra {

struct Action {
    enum class Kind : std::uint8_t { Catch, Help, Erase, Check, Burst, Skip };

    Kind kind = Kind::Catch;
    char32_t symbol = 0;
    // The drop that was caught, or the worm. A symbol from the still grid has none.
    int id = 0;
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
    static constexpr int mostThefts = 2;

    Round() = default;
    // The problem must need at least one line.
    Round(Problem problem, Mode mode, Rain rain, Worms worms);
    // Empty if the state does not fit the problem.
    static std::optional<Round> from(Problem problem, State state);

    Events apply(Action action);
    Events step();
    void reshapeRain(int columns, int rows) { m_state.rain.reshape(columns, rows); }

    [[nodiscard]] const Problem& problem() const { return m_problem; }
    [[nodiscard]] const State& state() const { return m_state; }
    [[nodiscard]] bool isSolved() const { return m_state.phase != Phase::Solving; }
    [[nodiscard]] bool isUnlocked() const {
        return m_state.phase > Phase::Opening || (isSolved() && m_state.inPhase >= flightTime);
    }
    [[nodiscard]] int segments() const { return static_cast<int>(m_problem.lines.size()); }
    // Of the active line; the equation is row 0.
    [[nodiscard]] int row() const { return static_cast<int>(m_state.lines.size()) + 1; }
    // The solver's next line. Not for a problem that is solved.
    [[nodiscard]] const Line& wanted() const { return m_rest.front(); }
    // Of the draft; and of a finished line, by its place among them.
    [[nodiscard]] Verdict draftVerdict() const { return verdictOn(m_state.draft, m_state.lines.size()); }
    [[nodiscard]] Verdict verdictOn(std::size_t line) const {
        return verdictOn(m_state.lines.at(line), line);
    }
    [[nodiscard]] int percent() const;
    [[nodiscard]] bool offersHelp() const;

    Conditions conditions;

private:
    using Kind = Event::Kind;

    [[nodiscard]] Verdict verdictOn(const std::string& notation, std::size_t place) const;
    void plan();
    void take(Action action, Events& events);
    void beginLine();
    void finishLine(Events& events);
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

    Problem m_problem;
    State m_state;
    // The solver's lines from here on.
    std::vector<Line> m_rest;
};

inline bool isShown(Mark mark) {
    return mark == Mark::Uncovered || mark == Mark::WonBack;
}

inline bool isMissing(Mark mark) {
    return mark == Mark::Hidden || mark == Mark::Stolen;
}

} // namespace numberyard::algebra
