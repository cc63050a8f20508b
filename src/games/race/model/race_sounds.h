#pragma once

#include "games/race/rules/race.h"

#include <QString>

namespace numberyard::race {

struct Cue {
    QString sound;
    double volume = 1;
};

// What is heard when `event` happens in `race`.
std::optional<Cue> cueFor(const Event& event, const Race& race);

} // namespace numberyard::race
