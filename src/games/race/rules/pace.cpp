#include "games/race/rules/pace.h"

#include <algorithm>
#include <cmath>

namespace numberyard::race {
namespace {

// In the order of PaceName; the columns are Pace's members.
// clang-format off
constexpr std::array<Pace, 7> paces{{
    {20, 8.0, .068, 15,  3, 0.3, 0.4, 0.5, 10, 2.0, 2.0, 8},
    {15, 6.0, .090, 12,  4, 0.4, 0.5, 0.6,  8, 2.0, 2.5, 6},
    {12, 4.5, .120, 10,  5, 0.6, 0.7, 0.9,  6, 1.8, 3.0, 5},
    { 8, 3.5, .150,  8,  6, 0.8, 1.0, 1.2,  5, 1.5, 3.5, 4},
    { 5, 2.5, .200,  8,  8, 1.0, 1.2, 1.5,  5, 1.5, 4.0, 4},
    { 3, 1.6, .310,  6, 10, 1.2, 1.5, 1.8,  4, 1.2, 5.0, 3},
    { 2, 1.1, .440,  5, 12, 1.5, 2.0, 2.5,  3, 1.0, 6.0, 2},
}};
// clang-format on

// The same game, played `factor` times more slowly.
Pace stretched(Pace pace, double factor) {
    for (double* time :
         {&pace.secondsPerQuestion, &pace.typicalAnswer, &pace.starvedAfter, &pace.warningAfter})
        *time *= factor;
    for (double* rate : {&pace.rivalMultiplier, &pace.lowDecay, &pace.middleDecay, &pace.highDecay})
        *rate /= factor;
    return pace;
}

Pace between(const Pace& slower, const Pace& faster, double seconds) {
    const double share = (slower.typicalAnswer - seconds) / (slower.typicalAnswer - faster.typicalAnswer);
    Pace pace;
    for (const auto figure : {&Pace::secondsPerQuestion, &Pace::steamGained, &Pace::steamLost,
                              &Pace::lowDecay, &Pace::middleDecay, &Pace::highDecay, &Pace::starvedAfter,
                              &Pace::starvationDivisor, &Pace::mostExtraDecay, &Pace::warningAfter})
        pace.*figure = std::lerp(slower.*figure, faster.*figure, share);
    pace.typicalAnswer = seconds;
    // A speed goes as one over the time, so it is the ground covered per answer that is blended.
    pace.rivalMultiplier = std::lerp(slower.rivalMultiplier * slower.typicalAnswer,
                                     faster.rivalMultiplier * faster.typicalAnswer, share) /
                           seconds;
    return pace;
}

} // namespace

Pace Pace::named(PaceName name) {
    return paces.at(static_cast<std::size_t>(name == PaceName::Auto ? PaceName::Relaxed : name));
}

Pace Pace::forTypicalAnswer(double seconds) {
    if (seconds >= paces.front().typicalAnswer)
        return stretched(paces.front(), seconds / paces.front().typicalAnswer);
    for (std::size_t i = 1; i < paces.size(); ++i) {
        if (seconds == paces.at(i).typicalAnswer)
            return paces.at(i);
        if (seconds > paces.at(i).typicalAnswer)
            return between(paces.at(i - 1), paces.at(i), seconds);
    }
    return stretched(paces.back(), seconds / paces.back().typicalAnswer);
}

} // namespace numberyard::race
