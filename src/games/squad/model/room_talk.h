#pragma once

#include "games/squad/rules/remote_match.h"
#include "games/squad/words/squad_words.h"
#include "school/school.h"

// What the board and the devices say in Squad RPS between two devices. The board is the referee.
namespace numberyard::squad {

struct SeatPart {
    // The number of their match; 0 while they wait for one.
    int match = 0;
    // The other pupil's id; empty while the computer plays that side.
    QString rival = {};
    // The number of their last action that the board has dealt with.
    int taken = 0;
    Sight sight = {};

    static void fields(auto& self, auto&& field) {
        field("match", self.match);
        field("rival", self.rival);
        field("taken", self.taken);
        field("sight", self.sight);
    }
};

struct SeatReport {
    int match = 0;
    // Each action has the next number, and is said until it has been taken.
    int number = 0;
    int moment = 0;
    Action action = {};
    // The match is over, and they would like another.
    bool again = false;

    static void fields(auto& self, auto&& field) {
        field("match", self.match);
        field("number", self.number);
        field("moment", self.moment);
        field("action", self.action);
        field("again", self.again);
    }
};

inline QString rivalName(const QList<Pupil>& classmates, const QString& id) {
    const auto found = std::ranges::find(classmates, id, &Pupil::id);
    if (found != classmates.end())
        return found->shortName;
    return id.isEmpty() ? computerName() : sideName(Side::Blue);
}

} // namespace numberyard::squad
