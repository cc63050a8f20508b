#pragma once

#include "games/race/rules/results.h"

namespace numberyard::race {

// The pace that Auto has settled on for one pupil. It changes only between races.
struct AutoPace {
    double typicalAnswer = Pace::named(PaceName::Auto).typicalAnswer;
    // The share of their speed that the rivals give up after recent losses.
    double ease = 0;

    [[nodiscard]] Pace pace() const;
    // From any race, finished or given up.
    void learnFrom(const State& state, const Lane& lane);

    bool operator==(const AutoPace&) const = default;

    static void fields(auto& self, auto&& field) {
        field("typicalAnswer", self.typicalAnswer);
        field("ease", self.ease);
    }
};

} // namespace numberyard::race
