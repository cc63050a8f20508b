#pragma once

#include "core/random.h"
#include "games/squad/rules/view.h"

// The computer's set-ups. Each gives the next step from what the side sees, and Ready once it is content.
namespace numberyard::squad {

// The flag goes in the back row, with any trap in front of it.
Action plainLineUp(const View& view, Side side);
// For Classic: the flag in a corner, the trap beside it, and the weapons well mixed.
Action carefulLineUp(const View& view, Side side, Random& random);

} // namespace numberyard::squad
