#pragma once

#include "games/algebra/rules/round.h"
#include "games/algebra/words/problems.h"

#include <QString>

namespace numberyard::algebra {

QString gameName();
QString gameTagline();
QString levelName(Level level);
// For a set that its teacher has not named.
QString setName(int number);

// With the long minus of print.
QString printed(std::u32string_view line);
// What the signs in a move mean, and the usual slip.
QString explanationOf(const Line& line);
// What a move does to both pans of a balance, such as "−5", or the signs that it works on, or "swap".
QString weightOf(const Line& line);
QString repeatedText();
// The round's remark, or else what to do.
QString adviceFor(const Round& round);

} // namespace numberyard::algebra
