#include "games/race/rules/lane.h"

#include <ranges>

namespace numberyard::race {
namespace {

void enter(Lane& lane, LanePhase phase, Millis length) {
    lane.phase = phase;
    lane.phaseTime = 0;
    lane.phaseLength = length;
}

// Only after an answer that took thought, or wild tapping would get a free miss.
bool isDoubleTap(const Lane& lane, int given) {
    return lane.phaseTime < Lane::bounceTime && lane.tally.streak > 0 &&
           lane.tally.answers.back().given == given && lane.tally.answers.back().time > Lane::bounceTime;
}

bool isGuess(const Lane& lane) {
    const Millis typical = toMillis(lane.pace.typicalAnswer);
    // "At most 3 of the last 8 right", counted by misses so that a race's first slips are not guesses.
    const Form recent = lane.tally.last(8);
    const bool lost = recent.answers - recent.right >= 5;
    return 4 * lane.phaseTime <= typical || (lost && lane.phaseTime <= typical);
}

// After every third time-out running: the device may have passed to a much slower child.
void slowDownIfOutpaced(Lane& lane) {
    const int timeOuts = lane.timeOutsRunning();
    if (lane.automatic && timeOuts > 0 && timeOuts % 3 == 0)
        lane.pace = Pace::forTypicalAnswer(std::min(Pace::slowestTypical, 2 * lane.pace.typicalAnswer));
}

void judge(Lane& lane, Outcome outcome, int given, Events& events) {
    const Answer answer{lane.question, outcome, given, lane.phaseTime};
    lane.tally.add(answer);
    events.push_back({Event::Kind::Answered, lane.index});

    PairStats& stats = lane.pairs[answer.fact.id()];
    const PairStats before = stats;
    stats.record(answer.right(), answer.time, lane.phaseLength);

    if (answer.right()) {
        enter(lane, LanePhase::Praising, Lane::praiseTime);
        return;
    }
    // Said when it becomes true, and then once a race: more would nag.
    if (stats.needsHelp() && (!before.needsHelp() || lane.tally.missesOf(answer.fact) == 1))
        events.push_back({Event::Kind::NeedsHelp, lane.index});
    slowDownIfOutpaced(lane);
    lane.queue.bringBack(lane.tally, lane.random);
    const Millis penalty = outcome == Outcome::Guess ? toMillis(lane.pace.typicalAnswer) : 0;
    enter(lane, LanePhase::Correcting, std::max(lane.showingTime(), penalty));
}

} // namespace

void Lane::ask(const Picker& picker, Events& events) {
    question = queue.next(picker, pairs, tally, random);
    enter(*this, LanePhase::Asking, statsOf(pairs, question).limit(pace.secondsPerQuestion));
    events.push_back({Event::Kind::Asked, index});
}

void Lane::answer(int given, const Picker& picker, Events& events) {
    if (phase != LanePhase::Asking || isDoubleTap(*this, given))
        return;
    const Outcome miss = isGuess(*this) ? Outcome::Guess : Outcome::Wrong;
    judge(*this, given == question.wholeAnswer() ? Outcome::Right : miss, given, events);
    if (phase == LanePhase::Praising && picker.hasJustMastered(tally))
        events.push_back({Event::Kind::Mastered, index});
}

void Lane::step(const Picker& picker, Events& events) {
    if (phase == LanePhase::Waiting || phase == LanePhase::Finished)
        return;
    phaseTime += stepMs;
    if (phaseTime < phaseLength)
        return;
    if (phase != LanePhase::Asking)
        ask(picker, events);
    else if (questionClock)
        judge(*this, Outcome::TimeUp, 0, events);
}

bool Lane::holdsRivals() const {
    return phase != LanePhase::Asking && !tally.answers.empty() &&
           tally.answers.back().outcome != Outcome::Guess;
}

bool Lane::isDueAQuestion() const {
    return (phase == LanePhase::Praising || phase == LanePhase::Correcting) &&
           phaseTime + stepMs >= phaseLength;
}

int Lane::timeOutsRunning() const {
    const auto answers = std::views::reverse(tally.answers);
    const auto answered = [](const Answer& answer) { return answer.outcome != Outcome::TimeUp; };
    return static_cast<int>(std::ranges::find_if(answers, answered) - answers.begin());
}

double Lane::timeLeft() const {
    if (tally.answers.empty() && phase != LanePhase::Asking)
        return 1;
    if (phase != LanePhase::Asking)
        return tally.answers.back().outcome == Outcome::TimeUp ? 0 : 1;
    return std::max(0.0, 1 - (static_cast<double>(phaseTime) / phaseLength));
}

Urgency urgencyOf(double timeLeft) {
    if (timeLeft < 0.3)
        return Urgency::Red;
    return timeLeft < 0.6 ? Urgency::Orange : Urgency::Green;
}

} // namespace numberyard::race
