#pragma once

#include "games/soroban/rules/state.h"

#include <QString>

#include <string_view>

namespace numberyard::soroban {

QString gameName();
QString gameTagline();
// A step of the road to anzan, and so not None.
QString fadeName(Fade fade);

// By the lesson's id. Both are empty for a lesson that has no words.
QString lessonTitle(std::string_view id);
// The one thing that it teaches.
QString lessonIdea(std::string_view id);

} // namespace numberyard::soroban
