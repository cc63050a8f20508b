#pragma once

#include "games/algebra/rules/judge.h"

#include <QString>

namespace numberyard::algebra {

// "Take 5 from both sides"
QString moveText(const Line& line);
QString faultText(const Fault& fault);
// What a pupil is told of a line: its move, or its slip, but never a value.
QString verdictText(const Verdict& verdict);

} // namespace numberyard::algebra
