#pragma once

namespace numberyard {

// Whether the user has asked the system for less animation. Qt does not pass this on.
bool systemWantsReducedMotion();

} // namespace numberyard
