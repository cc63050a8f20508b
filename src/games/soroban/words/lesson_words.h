#pragma once

#include <QString>

#include <string_view>

namespace numberyard::soroban {

QString gameName();
QString gameTagline();

// By the lesson's id. Both are empty for a lesson that has no words.
QString lessonTitle(std::string_view id);
// The one thing that it teaches.
QString lessonIdea(std::string_view id);

} // namespace numberyard::soroban
