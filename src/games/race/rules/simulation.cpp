#include "games/race/rules/simulation.h"

#include <numbers>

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

int chooseAnswer(const SimulatedPupil& pupil, int right, std::span<const int> pad, Random& random) {
    if (!pupil.tapsAtRandom && random.chance(pupil.accuracy))
        return right;
    while (true) {
        const int tile = pad[static_cast<std::size_t>(random.between(0, static_cast<int>(pad.size()) - 1))];
        if (pupil.tapsAtRandom || tile != right)
            return tile;
    }
}

} // namespace

void MedalCount::add(const Race& race) {
    const bool finished = race.state().phase == Phase::Finished;
    const Medal medal = finished ? resultsOf(race.state(), race.lane(0)).medal : Medal::None;
    ++runs;
    gold += medal == Medal::Gold ? 1 : 0;
    silver += medal == Medal::Silver ? 1 : 0;
    bronze += medal == Medal::Bronze ? 1 : 0;
}

void playOut(Race& race, const SimulatedPupil& pupil, std::span<const int> pad, Random& random,
             const Watcher& watch) {
    Millis thinking = 0;
    const auto notice = [&](const Events& events) {
        for (const Event& event : events) {
            if (event.kind == Event::Kind::Asked)
                thinking = thinkingTime(pupil, random);
            if (watch)
                watch(race, event);
        }
    };
    const Lane& lane = race.lane(0);
    while (race.state().phase != Phase::Finished && lane.tally.count() < mostQuestions) {
        notice(race.step());
        if (lane.phase == LanePhase::Asking && lane.phaseTime + (stepMs / 2) >= thinking)
            notice(race.apply(Give{0, chooseAnswer(pupil, lane.question.wholeAnswer(), pad, random)}));
    }
    notice(race.apply(Stop{}));
}

MedalCount simulate(const Trial& trial) {
    const Settings& settings = trial.settings;
    const bool automatic = settings.pace == PaceName::Auto;
    const SharedPicker picker = difficultyPicker(factsOf(settings));
    const std::vector<int> pad = possibleAnswers(picker->facts());
    Random random(trial.seed);

    MedalCount count;
    while (count.runs < trial.runs) {
        AutoPace autoPace;
        PairBook pairs;
        for (int number = 0; number < (automatic ? autoCareer : 1) && count.runs < trial.runs; ++number) {
            const Pace pace = automatic ? autoPace.pace() : Pace::named(settings.pace);
            Race race({.style = settings.style},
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
