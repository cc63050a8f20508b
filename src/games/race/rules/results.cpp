#include "games/race/rules/results.h"

#include "games/race/rules/trips.h"

namespace numberyard::race {
namespace {

Medal medalFor(double value, const Targets& targets) {
    const auto [gold, silver, bronze] = targets;
    if (value >= gold)
        return Medal::Gold;
    if (value >= silver)
        return Medal::Silver;
    return value >= bronze ? Medal::Bronze : Medal::None;
}

Medal medalOf(const State& state, const Lane& lane) {
    if (state.course.practice || lane.manner != Manner::Racing)
        return Medal::None;
    if (state.course.trip.kind == Trip::Kind::Prove)
        return lane.tally.right >= passMarkOf(state.course) ? Medal::Gold : Medal::None;
    if (state.course.style == Style::Sprint)
        return medalForDistance(state.train.distance);
    if (state.course.style == Style::Survival)
        return medalForRightAnswers(lane.tally.right);
    // A tie goes to the pupil.
    const auto beaten = std::ranges::count_if(state.rivals, [&](const Rival& rival) {
        return rival.finishedAt == 0 || rival.finishedAt >= lane.finishedAt;
    });
    return medalFor(static_cast<double>(beaten), {2, 1, 0});
}

std::vector<Question> factsToPractise(const Tally& tally) {
    std::vector<Question> facts;
    for (const Answer& answer : tally.answers) {
        if (!answer.right() && std::ranges::count(facts, answer.fact) == 0)
            facts.push_back(answer.fact);
    }
    std::ranges::stable_sort(facts, std::greater{},
                             [&](const Question& fact) { return tally.missesOf(fact); });
    facts.resize(std::min(facts.size(), Results::mostToPractise));
    return facts;
}

} // namespace

Medal medalForDistance(double distance) {
    return medalFor(distance, distanceTargets);
}

Medal medalForRightAnswers(int right) {
    return medalFor(right, answerTargets);
}

int speedRating(double right, Millis elapsed) {
    const double perMinute = elapsed > 0 ? 60 * right / toSeconds(elapsed) : 0;
    return static_cast<int>(std::lround(std::min(100.0, 100 * perMinute / 30)));
}

Results resultsOf(const State& state, const Lane& lane) {
    double effort = 0;
    for (const Answer& answer : lane.tally.answers)
        effort += answer.right() ? answer.fact.effort() : 0;
    return {medalOf(state, lane), lane.tally.score(), speedRating(effort, state.elapsed),
            static_cast<int>(std::lround(100 * lane.tally.overall().success())), factsToPractise(lane.tally)};
}

} // namespace numberyard::race
