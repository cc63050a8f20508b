#pragma once

#include "ui/abacus/rules/beads.h"

#include <QString>

namespace numberyard::abacus {

// "tens"
QString placeName(int place);
// As over a column in an exercise book: "Th".
QString shortPlaceName(int place);
// From five digits up, in threes, with narrow spaces: commas and stops mean different things by country.
QString grouped(Value value);

} // namespace numberyard::abacus
