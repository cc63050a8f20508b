#pragma once

#include "records/journal.h"

namespace numberyard::sync {

// Takes out of these events all that names a child, except their given name. Whole names and the school's ids
// become hashes under `key`, so a device still finds the same enrolments to be one child as its hub does.
void veil(Batch& batch, const QByteArray& key);

} // namespace numberyard::sync
