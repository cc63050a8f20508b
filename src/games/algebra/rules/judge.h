#pragma once

#include "games/algebra/rules/working.h"

#include <string>

// Lines that a pupil has built from the rain's symbols.
namespace numberyard::algebra {

// In ASCII without spaces, as lines are stored and recorded: 3X/4=6.
std::string notationOf(std::u32string_view line);
// The reverse, spaced as the solver's lines are.
std::u32string lineOf(std::string_view notation);

struct Verdict {
    enum class Kind : std::uint8_t { Sound, LeftHeavy, RightHeavy, LostX, Unreadable };

    Kind kind = Kind::Sound;
    // For a sound line, the solver's way on from it. Empty only for X = n in its simplest form.
    std::vector<Line> rest = {};
    Fault fault = {};
};

// Whether a line has `answer` as its only solution.
Verdict judge(std::string_view notation, Fraction answer);

} // namespace numberyard::algebra
