#pragma once

#include "sync/keyring.h"

#include <QHostAddress>

// Slows guessing. The counts are in the server's directory, so they hold across servers and restarts.
namespace numberyard::server {

// So many tries at once, and then one for each `gap`.
struct Ration {
    QString of;
    int burst = 0;
    Time gap = 0;
};

// A whole school may be behind one address. An account's own ration is the larger, so that one stranger
// cannot lock a teacher out.
QList<Ration> rationsForPassword(const QHostAddress& from, const QString& school, const QString& name);
QList<Ration> rationsForCard(const QHostAddress& from);

// A try counts as wrong until it is known to be right, so that many at once gain nothing. Returns how many
// seconds to wait, in which case nothing is spent; or else 0.
int spendTry(sync::Keyring& directory, const QList<Ration>& rations, Time now);
void refundTry(sync::Keyring& directory, const QList<Ration>& rations, Time now);
// Those that no longer slow anyone.
void forgetOldTries(sync::Keyring& directory, Time now);

} // namespace numberyard::server
