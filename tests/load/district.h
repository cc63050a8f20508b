#pragma once

#include "core/random.h"
#include "server/storage.h"
#include "sync/addresses/invitation.h"

// The invented district that the server's benchmark plays on.
namespace numberyard::test {

inline constexpr int pupilsInASchool = 500;
inline constexpr int pupilsInAClass = 25;

// One pupil's tablet.
struct Seat {
    QString school;
    sync::Invitation invitation;
    QString pupil;
    QString classId;
    QStringList classmates;
};

// It adds schools until there are so many pupils, and answers until each of them has so many.
void inventDistrict(const server::Storage& storage, int pupils, int answersEach);
QList<Seat> seatsIn(const server::Storage& storage, const sync::Address& address);

Attempt inventedAttempt(Random& random);

} // namespace numberyard::test
