#include "games/race/rules/simulation.h"

#include "games/race/rules/trips.h"

#include <numbers>
#include <set>

namespace numberyard::race {
namespace {

constexpr double timeSigma = 0.3;
constexpr int mostQuestions = 1000;
constexpr int autoWarmUp = 2;
constexpr int autoCareer = 12;

Millis thinkingTime(const SimulatedPupil& pupil, Random& random) {
    const double radius = std::sqrt(-2 * std::log(1 - random.uniform()));
    const double normal = radius * std::cos(2 * std::numbers::pi * random.uniform());
    return toMillis(pupil.answerSeconds * std::exp(timeSigma * normal));
}

Term chooseAnswer(const SimulatedPupil& pupil, const Question& question, const std::vector<Term>& pad,
                  Random& random) {
    if (!pupil.tapsAtRandom && random.chance(pupil.accuracy))
        return question.answer();
    const std::vector<Term>& keys = question.parts().choices.empty() ? pad : question.parts().choices;
    while (true) {
        if (Term tile = random.anyOf(keys); pupil.tapsAtRandom || !question.accepts(tile))
            return tile;
    }
}

} // namespace

std::vector<Term> possibleAnswers(std::span<const Question> items) {
    std::set<std::pair<std::size_t, Term>> inOrder;
    for (const Question& item : items) {
        inOrder.emplace(item.answer().size(), item.answer());
        for (const Parts::Pitfall& slip : item.isFact() ? std::vector<Parts::Pitfall>() : item.parts().slips)
            inOrder.emplace(slip.given.size(), slip.given);
        // An answer that is far from any, in case all the others are near enough.
        if (!item.isFact())
            inOrder.emplace(0, "-99");
    }
    std::vector<Term> answers;
    answers.reserve(inOrder.size());
    for (const auto& [length, answer] : inOrder)
        answers.push_back(answer);
    return answers;
}

void MedalCount::add(const Race& race) {
    const bool finished = race.state().phase == Phase::Finished;
    const Medal medal = finished ? resultsOf(race.state(), race.lane(0)).medal : Medal::None;
    ++runs;
    gold += medal == Medal::Gold ? 1 : 0;
    silver += medal == Medal::Silver ? 1 : 0;
    bronze += medal == Medal::Bronze ? 1 : 0;
}

void playOut(Race& race, const SimulatedPupil& pupil, const std::vector<Term>& pad, Random& random,
             const Watcher& watch) {
    Millis thinking = 0;
    const auto notice = [&](const Events& events) {
        for (const Event& event : events) {
            if (event.kind == Event::Kind::Asked)
                thinking = static_cast<Millis>(thinkingTime(pupil, random) * race.lane(0).question.effort());
            if (watch)
                watch(race, event);
        }
    };
    const Lane& lane = race.lane(0);
    while (race.state().phase != Phase::Finished && lane.tally.count() < mostQuestions) {
        notice(race.step());
        if (lane.phase == LanePhase::Asking && lane.phaseTime + (stepMs / 2) >= thinking)
            notice(race.apply(Give{0, chooseAnswer(pupil, lane.question, pad, random)}));
        race.apply(GoOn{});
    }
    notice(race.apply(Stop{}));
}

MedalCount simulate(const Trial& trial) {
    const Settings& settings = trial.settings;
    const bool automatic = settings.pace == PaceName::Auto;
    const std::vector<Question> items = itemsOf(settings);
    const SharedPicker picker = difficultyPicker(items);
    const std::vector<Term> pad = possibleAnswers(items);
    Random random(trial.seed);

    MedalCount count;
    while (count.runs < trial.runs) {
        AutoPace autoPace;
        PairBook pairs;
        for (int number = 0; number < (automatic ? autoCareer : 1) && count.runs < trial.runs; ++number) {
            const Pace pace = automatic ? autoPace.pace() : Pace::named(settings.pace);
            Race race(courseFor(settings, Drive::Ticks),
                      {{"", pace, picker, pairs, settings.questionClock, automatic}}, random.fork());
            playOut(race, trial.pupil, pad, random);
            pairs = race.lane(0).pairs;
            autoPace.learnFrom(race.state(), race.lane(0));
            if (automatic && number < autoWarmUp)
                continue;
            count.add(race);
        }
    }
    return count;
}

} // namespace numberyard::race
