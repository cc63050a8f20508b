#pragma once

#include "games/squad/rules/series.h"

#include <string>

namespace numberyard::test {

// Red to move. Five letters a row make a Memory board and seven a Classic one. R, P and S are Red's
// weapons, F its Classic flag and T its trap; Blue's are small. Ids run along the rows.
squad::State squadPosition(const std::vector<std::string>& rows);
// Past the reveal and the set-up, with what was dealt.
squad::Match startedMatch(const squad::Setup& setup);
// What this level would do for whichever side is awaited.
squad::Action nextAction(const squad::Match& match, squad::Level level, Random& random);

} // namespace numberyard::test
