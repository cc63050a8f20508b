#pragma once

#include "core/steps.h"
#include "records/shelves.h"

// The teacher's PIN.
namespace numberyard::pin {

inline constexpr int fewestDigits = 4;
inline constexpr int mostDigits = 12;

bool isValid(const QString& digits);
bool isHash(const QString& text);
// "pbkdf2-sha256:ROUNDS:SALT:KEY", with a new salt. It and checking() are slow on purpose.
Steps<QString> hashing(const QString& digits);
// Whether they match. `secret` is a hash, or digits from a policy.
Steps<bool> checking(const QString& secret, const QString& digits);
// How long nobody may try, after so many wrong tries running.
int waitSeconds(int failures);

// What a device remembers.
struct Record {
    // Empty until a PIN has been chosen here.
    QString hash;
    int failures = 0;
    // The hash of the cover teacher's, if there is one.
    QString cover = {};
    // The device has been a pupil's in a room, so its register came with no teacher at hand.
    bool wasPupils = false;

    static DocumentKey key();
    static Record from(const Document& document);
    [[nodiscard]] Document document() const;
};

} // namespace numberyard::pin
