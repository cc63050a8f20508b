#pragma once

#include "simulation/verdict.h"

namespace numberyard::simulation {

// The causes of the first release's faults, which can be put back to show that a year catches them.
enum class PutBack : std::uint8_t {
    Nothing,
    // An erasure then reaches a later enrolment of the same child.
    IdsFromNamesAndNumbers,
    // Two children with one number then become one.
    IdsFromNumbers,
    // Next year's class of a name is then the old one.
    ClassIdsFromNames,
    // Old answers, and old edits, on a busy device then beat new ones.
    OrderFromBusyness,
};

// Teachers and children use a school's devices for a year. Then the devices exchange everything, a teacher
// answers each question truthfully, and they are compared with each other and with the model.
// One year in a hundred has thirty devices, and the rest three to six.
Verdict liveAYear(std::uint64_t seed, PutBack putBack = PutBack::Nothing);

} // namespace numberyard::simulation
