#pragma once

#include "games/algebra/rules/judge.h"
#include "games/algebra/rules/method.h"
#include "games/algebra/rules/task.h"

namespace numberyard::algebra {

// What may be said once every letter has gone. The last is a common belief, and is never right.
enum class Ending : std::uint8_t { NoNumber, EveryNumber, OnlyZero };

// A task in Choose the move, and the lines that the pupil has made of it. Nothing here throws.
struct Course {
    // A story is first formed, and a worm's slip first spotted. An inequality is signed after each scaling.
    enum class Stage : std::uint8_t { Forming, Spotting, Moving, Signing, Concluding, Turning };

    struct Entry {
        // Which of a pair it is.
        Bounded<0, 1> of;
        std::string line;
        // What was done to both sides to reach it.
        std::string move = {};

        bool operator==(const Entry&) const = default;

        static void fields(auto& self, auto&& field) {
            field("of", self.of);
            field("line", self.line);
            unlessEmpty(field, "move", self.move);
        }
    };

    Task task = {};
    Stage stage = Stage::Moving;
    std::vector<Entry> trail = {};
    // How many of those were there before the first move.
    int fixed = 0;
    Bounded<0, 1> chosen = {};
    // The method's moves from the start, and the pupil's, which include any that were taken back.
    int par = 0;
    int moves = 0;
    // A line that the balance holds for now, in answer to something that the pupil has claimed.
    std::string exhibit = {};

    // Empty if the task cannot be solved within the limits of a Fraction.
    static std::optional<Course> of(Task task);
    [[nodiscard]] bool isSound() const;

    // As it was given or, of a story, as the pupil formed it.
    [[nodiscard]] const std::string& firstLine(int place) const {
        return task.plot ? trail.front().line : task.given.at(static_cast<std::size_t>(place));
    }
    // The latest of each.
    [[nodiscard]] Statements statements() const;
    [[nodiscard]] Route route() const { return routeFrom(statements(), chosen.value).value_or(Route{}); }
    // Numbers for which the task is true.
    [[nodiscard]] Values witness() const;
    // The line that a move gives. Empty if it would be too long to read, or to finish from.
    [[nodiscard]] std::optional<Statement> lineAfter(const Operation& move) const;
    [[nodiscard]] Ending ending() const;
    // Of the worm's lines, the first that is false, and what was found of it.
    [[nodiscard]] int botchedLine() const;
    [[nodiscard]] Verdict verdictOnWorm() const;

    // The moves begin from these lines.
    void begin(std::vector<Entry> entries);
    void add(const Operation& move, const Statement& line);
    void takeBack();

    bool operator==(const Course&) const = default;

    static void fields(auto& self, auto&& field) {
        field("task", self.task);
        field("stage", self.stage);
        field("trail", self.trail);
        field("fixed", self.fixed);
        field("chosen", self.chosen);
        field("par", self.par);
        field("moves", self.moves);
        unlessEmpty(field, "exhibit", self.exhibit);
    }
};

constexpr auto namesOf(Course::Stage /*unused*/) {
    return std::to_array<std::string_view>(
        {"forming", "spotting", "moving", "signing", "concluding", "turning"});
}

// A line with numbers in place of its letters, and then what its sides come to. It never throws.
std::vector<std::string> proofOf(const std::string& line, const Values& values);
// As leanOf(), but level if that cannot be worked out.
int tiltOf(const std::string& line, const Values& values);

} // namespace numberyard::algebra
