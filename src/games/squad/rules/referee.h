#pragma once

#include "games/squad/rules/state.h"

namespace numberyard::squad {

// An illegal action gives no events and changes nothing.
Events referee(State& state, const Action& action);

} // namespace numberyard::squad
