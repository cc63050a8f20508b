#include "games/race/rules/auto_pace.h"

namespace numberyard::race {
namespace {

// One quick race, a teacher's perhaps, should not leave a pace that no child can keep.
constexpr double mostSpeedUp = 0.45;
constexpr double easePerLoss = 0.05;
constexpr double easeKeptAfterWin = 0.4;
constexpr double mostEase = 0.4;
// Tapping at random gets nowhere near this, and must not earn slower rivals.
constexpr double luckyShare = 0.4;
// Added to that, over their number, where there are few choices.
constexpr double luckOfFew = 0.45;
constexpr std::size_t fewestAnswers = 3;

// Nothing when the race says too little about the pupil's real speed.
std::optional<double> medianSeconds(const Tally& tally) {
    std::vector<double> times;
    for (const Answer& answer : tally.answers) {
        // An answer that never came would have taken longer than the clock allowed.
        if (answer.outcome != Outcome::Guess)
            times.push_back(toSeconds(answer.pacedTime()) * (answer.outcome == Outcome::TimeUp ? 1.25 : 1));
    }
    // Lucky taps are quick, and would set a pace that honest thinking cannot keep.
    const bool mostlyGuessed = 2 * times.size() < tally.answers.size();
    if (times.size() < fewestAnswers || mostlyGuessed)
        return std::nullopt;
    std::ranges::sort(times);
    return (times[times.size() / 2] + times[(times.size() - 1) / 2]) / 2;
}

} // namespace

Pace AutoPace::pace() const {
    Pace pace =
        Pace::forTypicalAnswer(std::clamp(typicalAnswer, Pace::quickestTypical, Pace::slowestTypical));
    pace.rivalMultiplier *= 1 - std::clamp(ease, 0.0, mostEase);
    return pace;
}

void AutoPace::learnFrom(const State& state, const Lane& lane) {
    if (state.course.practice)
        return;
    if (const auto median = medianSeconds(lane.tally)) {
        // A small difference is mostly luck, and is halved; a large one is followed at once.
        const bool wasInTune = std::abs(*median - typicalAnswer) < 0.25 * typicalAnswer;
        typicalAnswer = std::clamp(wasInTune ? (*median + typicalAnswer) / 2
                                             : std::max(*median, mostSpeedUp * typicalAnswer),
                                   Pace::quickestTypical, Pace::slowestTypical);
    }
    if (state.course.style != Style::Endurance || state.phase != Phase::Finished || state.lanes.size() > 1)
        return;
    if (resultsOf(state, lane).medal == Medal::Gold)
        ease *= easeKeptAfterWin;
    else if (lane.tally.overall().success() >
             luckyShare + (lane.hasFewChoices() ? luckOfFew / lane.choices() : 0))
        ease = std::min(mostEase, ease + easePerLoss);
}

} // namespace numberyard::race
