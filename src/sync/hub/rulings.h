#pragma once

#include "sync/hub/admissions.h"

namespace numberyard::sync {

// Every admission that has changed since it was made, every invitation that has been withdrawn, and how often
// each member of staff has been changed. It is empty if there are none.
Rulings rulingsIn(Keyring& keyring);
// Takes up those that are later than the keyring's own. Any that this hub did not seal are ignored.
void takeUp(Keyring& keyring, const Rulings& rulings, Time now);

// A hub keeps a copy of its rulings with its user's settings, where putting back an old data folder does not
// reach. The devices keep theirs too, so a copy that cannot be read or written is no fault.
void takeUpOwnCopy(Keyring& keyring, Time now);
void renewOwnCopy(Keyring& keyring);

// For any job on a hub's keyring that may take something back.
template <typename Job>
auto ruling(Time now, Job job) {
    return [now, job = std::move(job)](Keyring& keyring) {
        takeUpOwnCopy(keyring, now);
        auto result = job(keyring);
        renewOwnCopy(keyring);
        return result;
    };
}

} // namespace numberyard::sync
