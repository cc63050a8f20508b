#include "games/race/rules/fairness.h"

namespace numberyard::race {

std::vector<Band> fairnessBands(const Trial& base) {
    std::vector<Band> bands;
    const auto add = [&](PaceName pace, SimulatedPupil pupil, double leastWins, double mostWins) {
        Trial trial = base;
        trial.settings.style = Style::Endurance;
        trial.settings.pace = pace;
        trial.pupil = pupil;
        if (pupil.tapsAtRandom)
            trial.settings.set = setOf(TopicId::BondsOfFive);
        bands.push_back({trial, leastWins, mostWins});
    };
    for (int index = 0; index < static_cast<int>(PaceName::Auto); ++index) {
        const auto pace = static_cast<PaceName>(index);
        const double typical = Pace::named(pace).typicalAnswer;
        add(pace, {0.9, typical}, 0.5, 0.8);
        add(pace, {1, 0.75 * typical}, 0.95, 1);
        // The quicker, the likelier to win.
        add(pace, {0, 0.1, true}, 0, 0.05);
    }
    for (const double seconds : {1.0, 2.5, 6.0, 15.0}) {
        add(PaceName::Auto, {0.7, seconds}, 0.35, 0.85);
        add(PaceName::Auto, {0.9, seconds}, 0.35, 0.85);
    }
    add(PaceName::Auto, {0, 1, true}, 0, 0.05);
    return bands;
}

} // namespace numberyard::race
