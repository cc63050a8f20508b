#pragma once

#include "sync/device/joining.h"

namespace numberyard::sync {

// Each is a sentence or two, for a teacher.
QString textOf(Member::State state, const Membership& membership);
QString textOf(Joining::Hitch hitch);
QString ownChangesText();

} // namespace numberyard::sync
