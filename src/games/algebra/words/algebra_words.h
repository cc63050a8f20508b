#pragma once

#include "games/algebra/rules/working.h"

#include <QString>

namespace numberyard::algebra {

// "Take 5 from both sides"
QString moveText(const Line& line);
QString faultText(const Fault& fault);

} // namespace numberyard::algebra
