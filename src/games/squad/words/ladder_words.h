#pragma once

#include "games/squad/rules/bout.h"
#include "games/squad/rules/guide.h"

#include <QString>

// The ladder, and the guided match.
namespace numberyard::squad {

QString captainName(int rung);
// What it really does, for a pupil who has beaten it.
QString habitOf(int rung);
QString rowName(Cue cue, int row);
// What the rival says. `slipped` is after a wrong mark.
QString speechOf(const Bout& bout, bool slipped);
QString stageOf(const Bout& bout);

// `selected` is the square of the fighter that has been tapped, or -1.
QString guidanceFor(const View& view, const std::optional<Suggestion>& suggestion, int selected);

} // namespace numberyard::squad
