#include "games/algebra/rules/sample_rounds.h"

#include "games/algebra/rules/deck.h"
#include "games/algebra/words/equation_reader.h"
#include "games/algebra/words/play_words.h"

namespace numberyard::algebra::samples {

using Kind = Event::Kind;
using Act = Action::Kind;

Round roundOn(const Problem& problem, Mode mode, std::uint64_t seed, int worms) {
    Worms herd{Random(seed, 1)};
    for (int worm = 0; worm < worms; ++worm)
        herd.hatch({});
    return {problem, mode, Rain(Random(seed)), herd};
}

Round roundOf(const char* equation, Mode mode, int worms) {
    return roundOn(std::get<Problem>(readEquation(equation)), mode, 1, worms);
}

Round roundOn(const Task& task, std::uint64_t seed) {
    // Filling a rain takes far longer than solving a problem.
    static const Rain rain{Random(1)};
    const std::optional<Course> course = Course::of(task);
    if (!course)
        throw std::runtime_error("there is no course for " + task.given.front());
    return {*course, rain, Worms(Random(seed, 1))};
}

Events make(Round& round, std::string_view move) {
    for (const char symbol : move)
        round.apply({Act::Catch, lineOf(std::string{symbol}).front()});
    return round.apply({Act::Check});
}

Events finish(Round& round) {
    Events all = wait(round, 1500);
    for (int touches = 0; touches < 300 && !round.isSolved(); ++touches)
        std::ranges::copy(round.apply(round.cue()), std::back_inserter(all));
    return all;
}

std::vector<std::string> linesOf(const Round& round) {
    std::vector<std::string> lines = round.state().course.task.given;
    for (const Course::Entry& entry : round.state().course.trail)
        lines.at(static_cast<std::size_t>(entry.of.value)) = entry.line;
    return lines;
}

Action anyTap(const Round& round, Random& random) {
    constexpr std::array keys{Act::Help, Act::Erase, Act::Check, Act::Undo, Act::Rewrite, Act::Pick};
    const std::size_t target = random.next() % (keys.size() + round.symbols().size());
    if (target < keys.size())
        return {.kind = keys.at(target), .id = random.between(0, 3)};
    return {Act::Catch, round.symbols().at(target - keys.size())};
}

std::vector<Problem> allProblems() {
    std::vector<Problem> all;
    for (const Level level : {Level::Easy, Level::Medium, Level::MediumToo})
        std::ranges::copy(problemsOf(level), std::back_inserter(all));
    return all;
}

int countOf(const Events& events, Kind kind) {
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

Events wait(Round& round, Millis time) {
    Events all;
    for (Millis passed = 0; passed < time; passed += stepMs)
        std::ranges::copy(round.step(), std::back_inserter(all));
    return all;
}

Events take(Round& round, std::u32string_view symbols, Millis pause) {
    Events all;
    for (const char32_t symbol : symbols) {
        wait(round, pause);
        std::ranges::copy(round.apply({Act::Catch, symbol}), std::back_inserter(all));
    }
    return all;
}

Events offer(Round& round, std::u32string_view line) {
    while (!round.apply({Act::Erase}).empty()) {
    }
    take(round, line, 400);
    return round.apply({Act::Check});
}

char32_t firstMissing(const Round& round) {
    const auto& marks = round.state().marks;
    return round.wanted().text.at(
        static_cast<std::size_t>(std::ranges::find_if(marks, isMissing) - marks.begin()));
}

Attempt attemptIn(const Events& events) {
    const auto found = std::ranges::find(events, Kind::Attempted, &Event::kind);
    return found == events.end() ? Attempt{} : found->attempt;
}

Action randomAction(const Round& round, Random& random) {
    const bool knows = !round.isSolved() && !round.state().marks.empty() && random.chance(0.4);
    if (knows)
        return {Act::Catch, firstMissing(round), round.state().rain.drops().front().id};
    return {static_cast<Act>(random.between(0, 5)), rainSymbols[random.next() % 16], random.between(1, 9)};
}

} // namespace numberyard::algebra::samples
