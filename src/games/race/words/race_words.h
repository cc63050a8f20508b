#pragma once

#include "games/race/rules/events.h"
#include "learning/fact.h"

#include <QString>

namespace numberyard::race {

QString gameName();
QString gameTagline();

// "7 + 3 = 10"
QString solvedText(const Fact& fact);
// The kind word for a Mastered or NeedsHelp event.
QString noteText(EventKind kind, const Fact& fact);

} // namespace numberyard::race
