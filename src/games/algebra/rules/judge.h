#pragma once

#include "games/algebra/rules/step.h"
#include "learning/attempt.h"

#include <string>

// Lines that a pupil has written.
namespace numberyard::algebra {

// In ASCII without spaces, as lines are stored and recorded: 3X/4=6, or 2X<=8.
std::string notationOf(std::u32string_view line);
// The reverse, spaced as the solver's lines are.
std::u32string lineOf(std::string_view notation);
// A line or an equation as it is shown, in the form that tokensOf() takes.
std::u32string plainOf(std::u32string_view line);

struct Verdict {
    // Sound is true, but no nearer. LostX is true of any X.
    enum class Kind : std::uint8_t { Solved, Nearer, Sound, LeftHeavy, RightHeavy, LostX, Unreadable };

    Kind kind = Kind::Sound;
    // For a true line: the solver's way on from it, which is empty only once it is solved.
    std::vector<Line> rest = {};
    // How many of those lines would be left if this one were simplified, and how many terms it would have.
    int movesLeft = 0;
    int terms = 0;
    // X is alone, though the other side may need working out.
    bool xIsAlone = false;
    Step step = {};
    std::optional<SlipKind> slip = {};
    Fault fault = {};

    [[nodiscard]] bool isTrue() const { return kind <= Kind::Sound; }
    [[nodiscard]] bool isFalse() const { return kind == Kind::LeftHeavy || kind == Kind::RightHeavy; }
};

// `line` follows `before`, whose only solution is `answer`. Both are as tokensOf() takes them, and either may
// be a chain, such as X = 16 - 3 = 13.
Verdict judge(std::u32string_view before, std::u32string_view line, Fraction answer);
// The same, of lines in notation.
Verdict judge(std::string_view before, std::string_view line, Fraction answer);

} // namespace numberyard::algebra
