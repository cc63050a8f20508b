#pragma once

#include "games/race/rules/race.h"
#include "storage/records.h"

namespace numberyard::race {

// A race together with the choices that it was started with: all that a save holds.
struct Round {
    static constexpr int formatVersion = 1;

    Settings settings;
    // The facts of a retry; empty in an ordinary race.
    std::vector<Fact> drill;
    Race race;

    // `entrant` needs no picker: it is made from the settings.
    static Round start(const Settings& settings, const std::vector<Fact>& drill, Entrant entrant, Drive drive,
                       Random random);
    static std::optional<Round> load(const Document& document);
    [[nodiscard]] Document save() const;

    [[nodiscard]] const State& state() const { return race.state(); }
    // In a retry too, the pad is the whole set's, or it would give the answers away.
    [[nodiscard]] std::vector<int> pad() const { return possibleAnswers(factsOf(settings.set)); }
};

// The round that a model shows; empty before the first.
using CurrentRound = std::optional<Round>;

} // namespace numberyard::race
