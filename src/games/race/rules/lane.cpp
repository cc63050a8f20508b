#include "games/race/rules/lane.h"

#include <ranges>

namespace numberyard::race {
namespace {

void enter(Lane& lane, LanePhase phase, Millis length) {
    lane.phase = phase;
    lane.phaseTime = 0;
    lane.phaseLength = length;
    lane.goingOn = false;
}

// Only after an answer that took thought, or wild tapping would get a free miss.
bool isDoubleTap(const Lane& lane, const std::string& given) {
    return lane.phaseTime < Lane::bounceTime && lane.tally.streak > 0 &&
           lane.tally.answers.back().given == given && lane.tally.answers.back().time > Lane::bounceTime;
}

bool isGuess(const Lane& lane) {
    // However long the working, an answer after a few seconds is no wild tap.
    const double effort = lane.question.effort();
    const Millis typical = toMillis(lane.pace.typicalAnswer * std::min(2.0, effort));
    // "At most 3 of the last 8 right", counted by misses so that a race's first slips are not guesses.
    const Form recent = lane.tally.last(8);
    const int misses = recent.answers - recent.right;
    // Luck alone is right in half of the questions that have two choices.
    const bool lost = lane.hasFewChoices() ? misses >= lane.choices() &&
                                                 lane.phaseTime <= toMillis(lane.pace.typicalAnswer * effort)
                                           : misses >= 5 && lane.phaseTime <= typical;
    return 4 * lane.phaseTime <= typical || lost;
}

// After every third time-out running: the device may have passed to a much slower child.
void slowDownIfOutpaced(Lane& lane) {
    const int timeOuts = lane.timeOutsRunning();
    if (lane.automatic && timeOuts > 0 && timeOuts % 3 == 0)
        lane.pace = Pace::forTypicalAnswer(std::min(Pace::slowestTypical, 2 * lane.pace.typicalAnswer));
}

void judge(Lane& lane, const Answer& answer, const Picker& picker, Events& events) {
    lane.tally.add(answer);
    events.push_back({Event::Kind::Answered, lane.index});
    if (lane.manner != Manner::Racing) {
        const bool explained = lane.manner == Manner::Learning;
        enter(lane, explained ? LanePhase::Correcting : LanePhase::Praising, Lane::praiseTime);
        return;
    }
    const bool mastered = lane.mastery.hasMastered(answer.fact);
    lane.mastery.notice({lane.attempt(), lane.mastery.today()});
    PairStats& stats = lane.pairs[answer.fact.item()];
    const PairStats before = stats;
    stats.record(answer.right(), answer.time, lane.phaseLength);
    if (answer.right()) {
        if (answer.fact.isFact() && !mastered && lane.mastery.hasMastered(answer.fact))
            events.push_back({Event::Kind::Mastered, lane.index});
        enter(lane, LanePhase::Praising, Lane::praiseTime);
        return;
    }
    // Said when it becomes true, and then once a race: more would nag.
    if (answer.fact.isFact() && stats.needsHelp() &&
        (!before.needsHelp() || lane.tally.missesOf(answer.fact) == 1))
        events.push_back({Event::Kind::NeedsHelp, lane.index});
    slowDownIfOutpaced(lane);
    if (picker.repeatsMisses())
        lane.queue.bringBack(lane.tally, lane.random);
    const Millis penalty = answer.outcome == Outcome::Guess ? toMillis(lane.pace.typicalAnswer) : 0;
    enter(lane, LanePhase::Correcting, std::max(lane.showingTime(), penalty));
}

} // namespace

void Lane::ask(const Picker& picker, Events& events) {
    question = queue.next(picker, {pairs, mastery, tally}, random);
    enter(*this, LanePhase::Asking,
          statsOf(pairs, question).limit(pace.secondsPerQuestion * question.effort()));
    events.push_back({Event::Kind::Asked, index});
}

void Lane::answer(const std::string& given, const Picker& picker, Events& events) {
    if (phase != LanePhase::Asking || isDoubleTap(*this, given) ||
        (given.empty() && manner != Manner::Placing))
        return;
    const Outcome miss = isGuess(*this) ? Outcome::Guess : Outcome::Wrong;
    judge(*this, {question, question.accepts(given) ? Outcome::Right : miss, given, phaseTime}, picker,
          events);
}

void Lane::step(const Picker& picker, Events& events) {
    if (phase == LanePhase::Waiting || phase == LanePhase::Finished || isWaitingToGoOn())
        return;
    phaseTime += stepMs;
    if (phaseTime < phaseLength || isWaitingToGoOn())
        return;
    if (phase != LanePhase::Asking)
        ask(picker, events);
    else if (questionClock)
        judge(*this, {question, Outcome::TimeUp, {}, phaseTime}, picker, events);
}

bool Lane::isWaitingToGoOn() const {
    return phase == LanePhase::Correcting && phaseTime >= phaseLength && !goingOn;
}

Attempt Lane::attempt() const {
    const Answer& last = tally.answers.back();
    Attempt made = last.fact.attempt(last.given, last.time);
    made.helped = manner == Manner::Learning;
    made.difficulty = mastery.difficultyOf(last.fact);
    return made;
}

bool Lane::holdsRivals() const {
    return phase != LanePhase::Asking && !tally.answers.empty() &&
           tally.answers.back().outcome != Outcome::Guess;
}

double Lane::rivalsHaste() const {
    if (phase != LanePhase::Correcting || tally.answers.back().outcome != Outcome::Guess || choices() == 0)
        return 1 / question.effort();
    return hasFewChoices() ? (fewestTiles - 1.0) / (choices() - 1) : 1;
}

bool Lane::isDueAQuestion() const {
    return (phase == LanePhase::Praising || (phase == LanePhase::Correcting && goingOn)) &&
           phaseTime + stepMs >= phaseLength;
}

Pace Lane::steamPace() const {
    Pace steam = pace;
    for (double* figure : {&steam.steamGained, &steam.starvedAfter, &steam.warningAfter})
        *figure *= phase == LanePhase::Waiting ? 1 : question.effort();
    return steam;
}

double Lane::steamLost() const {
    constexpr double all = 100;
    if (!hasFewChoices())
        return pace.steamLost;
    // At least so much that luck gains nothing, however slowly it taps.
    return tally.answers.back().outcome == Outcome::Guess
               ? all
               : std::max(pace.steamLost, steamPace().steamGained / (choices() - 1));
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
