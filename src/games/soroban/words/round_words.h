#pragma once

#include "games/soroban/rules/round.h"

#include <QList>
#include <QString>

// What the task card and the tutor show at each moment of a round.
namespace numberyard::soroban {

// A piece of the line under the question, such as the "− 2" of 4 + 3 = 4 + (5 − 2).
struct Piece {
    enum class Kind : std::uint8_t { Plain, Done, Now, Later };

    QString text;
    Kind kind = Kind::Plain;
};

struct Speech {
    QString reason;
    QString instruction;
};

// A label across the rods that hold a number of their own: a multiplicand that waits, or an answer.
struct Band {
    // The lowest of them.
    int place = abacus::mostRods;
    QString text = {};
    bool isAnswer = false;
};

Band bandOf(const Round& round);
QString headlineOf(const Round& round);
// A line too long to read is cut down to the terms nearest the one in hand.
QList<Piece> workingOf(const Round& round);
Speech speechOf(const Round& round);

} // namespace numberyard::soroban
