#pragma once

#include "games/squad/rules/observations.h"

// The guided first match. Both of these go by what their seat has seen.
namespace numberyard::squad {

// What the referee suggests that Red does next.
struct Suggestion {
    enum class Aim : std::uint8_t { Step, Win, Tie };

    Action move;
    Aim aim = Aim::Step;
};

// It leads to one win, then another fighter to a tie, and then to more wins. Empty unless it is Red's move.
std::optional<Suggestion> suggestionFor(const Observations& observations);
// Blue steps forward once with each fighter, never attacks, and always picks rock.
Action gentleAction(const View& view);

} // namespace numberyard::squad
