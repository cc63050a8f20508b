#pragma once

#include "window/app_fixture.h"

// A child at their own device in a class game, going by what its screen shows.
namespace numberyard::test {

// Each of these answers a question of Show me. The first two return what was given.
QString showNumber(AppFixture& app, bool rightly);
QString showLine(AppFixture& app, bool rightly);
void showMirrors(AppFixture& app);
// Does what a match of Squad RPS is waiting for, if that is theirs to do. Returns whether it is over.
bool takeTurn(AppFixture& app);

} // namespace numberyard::test
