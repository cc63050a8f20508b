#pragma once

#include "room/talk.h"

namespace numberyard::room {

enum class Sign : std::uint8_t { Away, Working, Finished, Idle, Stuck, Guessing };

// `quiet` is how long the device has now been untouched. A pupil with no clocks is given longer to think.
Sign signOf(const Report& report, Millis quiet, bool noClocks);

} // namespace numberyard::room
