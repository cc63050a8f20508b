#pragma once

#include "sync/hub/admissions.h"

namespace numberyard::sync {

// Every admission that has changed since it was made, and every invitation that has been withdrawn. It is
// empty if there are none.
Rulings rulingsIn(Keyring& keyring);
// Takes up those that are later than the keyring's own. Any that this hub did not seal are ignored.
void takeUp(Keyring& keyring, const Rulings& rulings, Time now);

} // namespace numberyard::sync
