#include "games/race/rules/rivals.h"

namespace numberyard::race {
namespace {

double successFactor(double success) {
    if (success > 0.85)
        return 1.6;
    if (success > 0.75)
        return 1.3;
    if (success > 0.60)
        return 1.0;
    return success > 0.45 ? 0.75 : 0.5;
}

double timeFactor(double meanSeconds) {
    if (meanSeconds < 1.5)
        return 1.2;
    if (meanSeconds < 2.5)
        return 1.1;
    return meanSeconds > 4 ? 0.9 : 1.0;
}

double streakFactor(int streak) {
    if (streak >= 8)
        return 1.3;
    return streak >= 5 ? 1.15 : 1.0;
}

} // namespace

int Rival::compareWith(double pupilProgress) {
    constexpr double tolerance = 0.1;
    const double lead = progress - pupilProgress;
    if (std::abs(lead) <= tolerance)
        return 0;
    const int before = side;
    side = lead > 0 ? 1 : -1;
    return before == -side ? side : 0;
}

double adaptiveFactor(const Tally& tally) {
    constexpr int learningQuestions = 12;
    if (tally.count() < learningQuestions)
        return 1;
    const Form recent = tally.last(10);
    return std::clamp(successFactor(recent.success()) * timeFactor(recent.meanSeconds()) *
                          streakFactor(tally.streak),
                      0.3, 2.0);
}

double survivalFactor(Millis elapsed, double typicalAnswer) {
    // Counted in answers rather than seconds, so that the race has the same shape at every pace.
    constexpr double answersPerRise = 12;
    return 0.5 * (1 + (0.15 * toSeconds(elapsed) / (answersPerRise * typicalAnswer)));
}

double catchUpFactor(int rival, Style style, double behind) {
    return behind > 10 && (style != Style::Survival || rival == 0) ? 2 : 1;
}

double stride(int rival, double factor, Random& random) {
    return rivalBaseSpeeds.at(static_cast<std::size_t>(rival)) * factor * random.uniform(0.6, 1.4);
}

double trackPlace(double progress, int goal) {
    return std::min(98.0, 2 + (96 * progress / goal)) / 100;
}

} // namespace numberyard::race
