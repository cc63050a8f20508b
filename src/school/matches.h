#pragma once

#include "school/register.h"

namespace numberyard {

// Two pupils who may be one child, which only a teacher can say.
struct PupilMatch {
    enum class Kind : std::uint8_t {
        SameName,
        // They have one school id, and the second's name may be the first's new one.
        Renamed,
    };

    Kind kind = Kind::SameName;
    // In the order that they were enrolled.
    Pupil first;
    Pupil second;
    // Nothing suggests that the name belongs to more than one child.
    bool plain = false;
};

// By name.
QList<PupilMatch> matchesIn(const Register& book);

} // namespace numberyard
