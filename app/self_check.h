#pragma once

#include "app/application.h"

namespace numberyard {

// Opens each game in the real window, and prints whether all that an installation needs is in place.
bool passesSelfCheck(Application& application, const Executors& executors);

} // namespace numberyard
