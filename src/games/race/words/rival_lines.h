#pragma once

#include "games/race/rules/chatter.h"

#include <QString>

namespace numberyard::race {

struct Utterance {
    QString text;
    // One of the faces drawn for the rivals.
    QString expression;
};

Utterance utteranceOf(const Line& line);
QString rivalName(int rival);

} // namespace numberyard::race
