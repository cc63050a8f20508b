#pragma once

#include "games/soroban/rules/state.h"

namespace numberyard::soroban {

struct Saved : State {
    static constexpr int formatVersion = 1;
};

} // namespace numberyard::soroban
