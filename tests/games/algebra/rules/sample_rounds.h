#pragma once

#include "games/algebra/rules/round.h"

// Short ways to drive MathMaster's rules directly.
namespace numberyard::algebra::samples {

Round roundOn(const Problem& problem, Mode mode = Mode::Reveal, std::uint64_t seed = 1, int worms = 0);
Round roundOf(const char* equation, Mode mode = Mode::Reveal, int worms = 0);
std::vector<Problem> allProblems();
int countOf(const Events& events, Event::Kind kind);
Events wait(Round& round, Millis time);
Events take(Round& round, std::u32string_view symbols, Millis pause = 1100);
Events offer(Round& round, std::u32string_view line);
char32_t firstMissing(const Round& round);
Attempt attemptIn(const Events& events);
Action randomAction(const Round& round, Random& random);

} // namespace numberyard::algebra::samples
