#pragma once

#include "games/algebra/rules/chapters.h"
#include "games/algebra/rules/tally.h"

#include <QString>

namespace numberyard::algebra {

// Short, for its key.
QString chapterName(Chapter chapter);
// What is wanted, or the story. It speaks of X.
QString promptOf(const Task& task);
// The same for a whole sheet.
QString instructionFor(Chapter chapter);

// For a results card: what went well, and then why a star was missed, if one was.
QString reviewOf(const Tally& tally, Mode mode, int par);

} // namespace numberyard::algebra
