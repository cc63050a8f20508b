#pragma once

#include "games/algebra/rules/round.h"

// Short ways to drive MathMaster's rules directly.
namespace numberyard::algebra::samples {

Round roundOn(const Problem& problem, Mode mode = Mode::Reveal, std::uint64_t seed = 1, int worms = 0);
Round roundOf(const char* equation, Mode mode = Mode::Reveal, int worms = 0);
Round roundOn(const Task& task, std::uint64_t seed = 1);
// Catches a move such as "-2X", and hands it in.
Events make(Round& round, std::string_view move);
// As the method would.
Events finish(Round& round);
// The latest of each statement.
std::vector<std::string> linesOf(const Round& round);
// Any key or symbol of Choose the move.
Action anyTap(const Round& round, Random& random);
std::vector<Problem> allProblems();
int countOf(const Events& events, Event::Kind kind);
Events wait(Round& round, Millis time);
Events take(Round& round, std::u32string_view symbols, Millis pause = 1100);
Events offer(Round& round, std::u32string_view line);
char32_t firstMissing(const Round& round);
Attempt attemptIn(const Events& events);
Action randomAction(const Round& round, Random& random);

} // namespace numberyard::algebra::samples
