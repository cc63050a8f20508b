#include "games/race/rules/year.h"

#include "games/race/rules/sample_races.h"
#include "games/race/rules/trips.h"

namespace numberyard::test {

using namespace race;

namespace {

bool anyStretch(std::span<const Sitting> sittings, std::size_t length, bool (*holds)(const Sitting&)) {
    for (std::size_t first = 0; first + length <= sittings.size(); ++first) {
        Sitting stretch;
        for (const Sitting& sitting : sittings.subspan(first, length))
            stretch.add(sitting);
        if (stretch.answers > 0 && holds(stretch))
            return true;
    }
    return false;
}

} // namespace

void Sitting::add(const Sitting& other) {
    answers += other.answers;
    right += other.right;
    known += other.known;
    stationsWon += other.stationsWon;
}

Traveller::Traveller(const Temperament& temperament, double level, Random random)
    : pupil(temperament, level, random.fork()), m_random(random) {}

Guide Traveller::guide() const {
    return {journey, mastery, [](TopicId /*topic*/) { return true; }};
}

State Traveller::travel(const Trip& trip) {
    const std::vector<Share> shares = guide().topicsOf(trip);
    const std::vector<Question> items = race::itemsOf(shares);
    AutoPace& pace = m_paces.at(tilesFor(items) == 0 ? 1 : 0);
    const Entrant entrant{.pupil = "",
                          .pace = pace.pace(),
                          .picker = pickerFor(trip.kind, shares, true),
                          .pairs = m_pairs,
                          .questionClock = hasQuestionClock(trip),
                          .automatic = true,
                          .mastery = mastery.about(items)};
    Race race(courseFor(trip, Drive::Ticks), {entrant}, m_random.fork());
    playOut(race);
    m_pairs = race.lane(0).pairs;
    pace.learnFrom(race.state(), race.lane(0));
    const auto won = std::ssize(journey.won);
    noteTrip(journey, race.state(), mastery.today());
    m_sitting.stationsWon += static_cast<int>(std::ssize(journey.won) - won);
    return race.state();
}

void Traveller::playOut(Race& race) {
    const Lane& lane = race.lane(0);
    Millis thinking = 0;
    const auto notice = [&](const Events& events) {
        for (const Event& event : events) {
            if (event.kind == Event::Kind::Asked)
                thinking = pupil.thinkingTime(lane.question);
            if (event.kind == Event::Kind::Answered) {
                takeIn(lane);
                race.apply(GoOn{});
            }
        }
    };
    while (race.state().phase != Phase::Finished) {
        notice(race.step());
        if (lane.phase == LanePhase::Asking && lane.phaseTime >= thinking)
            notice(race.apply(Give{0, answerTo(lane.question, pupil.answersRightly(lane.question))}));
    }
}

void Traveller::takeIn(const Lane& lane) {
    const Answer& answer = lane.tally.answers.back();
    mastery.notice({lane.attempt(), mastery.today()});
    if (lane.manner == Manner::Racing)
        m_sitting.add({1, answer.right() ? 1 : 0, pupil.knows(answer.fact) ? 1 : 0});
    if (lane.manner != Manner::Placing)
        pupil.learnFrom(answer.fact, answer.right(), lane.manner == Manner::Learning);
}

Sitting Traveller::sit(int day) {
    pupil.wakeOn(day);
    // The journey takes a review on day 0 for one that has been made already.
    mastery = mastery.on(day + 1);
    m_sitting = {.afterTheEnd = !guide().nextStation()};
    for (Millis time = 0; time < sittingTime;) {
        const std::optional<Trip> trip = guide().next();
        if (!trip)
            break;
        time += travel(*trip).elapsed + betweenTrips;
    }
    return m_sitting;
}

bool wasStranded(std::span<const Sitting> sittings) {
    return anyStretch(sittings, strandedSittings, [](const Sitting& stretch) {
        return stretch.stationsWon == 0 && stretch.success() < strandedSuccess;
    });
}

bool wasBored(std::span<const Sitting> sittings) {
    return anyStretch(sittings, boredSittings, [](const Sitting& stretch) {
        return stretch.success() > boredSuccess && stretch.known > boredKnown * stretch.answers;
    });
}

double levelAmong(int pupil, int pupils) {
    return ModelPupil::highestLevel * (pupil + 0.5) / pupils;
}

} // namespace numberyard::test
