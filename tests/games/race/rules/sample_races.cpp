#include "games/race/rules/sample_races.h"

#include "support/facts.h"

namespace numberyard::test {

using namespace race;

namespace {

void append(Events& events, const Events& more) {
    events.insert(events.end(), more.begin(), more.end());
}

} // namespace

Race newRace(const RaceRecipe& recipe) {
    const Entrant entrant{
        "guest", Pace::named(recipe.pace), difficultyPicker(itemsOf(recipe.set)), {}, recipe.questionClock};
    return {recipe.course, std::vector(static_cast<size_t>(recipe.lanes), entrant), Random(recipe.seed)};
}

Race startedRace(const RaceRecipe& recipe) {
    Race race = newRace(recipe);
    run(race, 4000);
    return race;
}

Events run(Race& race, Millis time) {
    Events events;
    for (Millis passed = 0; passed < time; passed += stepMs)
        append(events, race.step());
    return events;
}

Term answerTo(const Question& question, bool rightly) {
    if (rightly)
        return question.answer();
    for (const Term& choice : question.parts().choices) {
        if (!question.accepts(choice))
            return choice;
    }
    Fraction wrong = numberIn(question.answer()).value_or(0);
    while (question.accepts(wrong.text()))
        wrong = wrong + std::max(Fraction(1), question.parts().snap);
    return wrong.text();
}

Events give(Race& race, bool rightly, int lane) {
    return race.apply(Give{lane, answerTo(race.lane(lane).question, rightly)});
}

Events play(Race& race, bool rightly, Millis thinking) {
    Events events = run(race, thinking);
    append(events, give(race, rightly));
    race.apply(GoOn{});
    while (race.lane(0).phase == LanePhase::Praising || race.lane(0).phase == LanePhase::Correcting)
        append(events, race.step());
    return events;
}

int countOf(const Events& events, Event::Kind kind) {
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

Tally tallyOf(std::string_view pattern, Millis time) {
    Tally tally;
    for (const char mark : pattern)
        tally.add({friendOfTen(7), mark == 'R' ? Outcome::Right : Outcome::Wrong, "3", time});
    return tally;
}

} // namespace numberyard::test
