#pragma once

#include "games/race/rules/race.h"

// Short ways to drive the race's rules directly.
namespace numberyard::test {

struct RaceRecipe {
    race::Course course = {};
    race::PaceName pace = race::PaceName::Normal;
    race::FactSet set = race::setOf(TopicId::BondsOfTen);
    bool questionClock = true;
    int lanes = 1;
    std::uint64_t seed = 1;
};

race::Race newRace(const RaceRecipe& recipe = {});
// Past the countdown, at its first question.
race::Race startedRace(const RaceRecipe& recipe = {});

race::Events run(race::Race& race, Millis time);
// The right answer, or a wrong one that is near it.
Term answerTo(const Question& question, bool rightly);
race::Events give(race::Race& race, bool rightly, int lane = 0);
// Thinks, answers, and goes on to the next question.
race::Events play(race::Race& race, bool rightly, Millis thinking);
int countOf(const race::Events& events, race::Event::Kind kind);

// From a pattern such as "RRWR", each answer taking `time`.
race::Tally tallyOf(std::string_view pattern, Millis time = 3000);

} // namespace numberyard::test
