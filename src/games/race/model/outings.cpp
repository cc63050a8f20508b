#include "games/race/model/outings.h"

#include "gamekit/journeys.h"
#include "games/race/model/player.h"
#include "games/race/model/profile.h"
#include "games/race/rules/team.h"
#include "games/race/rules/trips.h"
#include "school/words/learning_words.h"
#include "school/words/question_words.h"

#include <ranges>

namespace numberyard::race {
namespace {

Mastery masteryIn(const GameContext& context, const SubjectRecords& pupil) {
    return pupil.mastery(surveyOf(*context.records.school)->difficulties);
}

Round::Entry entryOf(const GameContext& context, SubjectRecords& records, const QString& pupil, Seat seat) {
    const Kept<Profile> profile = profileOf(records);
    const std::vector<Question> items = seat.shares.empty() ? itemsOf(seat.settings) : itemsOf(seat.shares);
    const AutoPace& autoPace = tilesFor(items) == 0 ? profile->keypadPace : profile->autoPace;
    const PaceName pace = seat.settings.pace;
    Entrant entrant{
        pupil.toStdString(), pace == PaceName::Auto ? autoPace.pace() : Pace::named(pace), nullptr, {}};
    // Only these, since the lane is saved every second.
    for (const Question& item : items) {
        if (const auto found = profile->pairs.find(item.item()); found != profile->pairs.end())
            entrant.pairs.insert(*found);
    }
    // Guests are many children, so their record says nothing of this one, unless they travel as one.
    seat.guided = pupil != guestPupil || !seat.shares.empty();
    if (seat.guided)
        entrant.mastery = masteryIn(context, records).about(items);
    return {entrant, seat};
}

template <typename Holder>
void claimBest(Kept<Holder> kept, const std::string& kind, int score, Summary& summary) {
    Holder holder = *kept;
    int& best = holder.bests[kind];
    summary.newBest = score > best;
    summary.best = best = std::max(best, score);
    if (summary.newBest)
        kept.set(holder);
}

Summary summariseSolo(SubjectRecords& records, const Round& round) {
    const Lane& lane = round.race.lane(0);
    const Results results = resultsOf(round.state(), lane);
    Summary summary{.medal = snapshot::textOf(results.medal),
                    .score = results.score,
                    .right = lane.tally.right,
                    .accuracy = results.accuracyPercent,
                    .speedRating = results.speedRating,
                    .bestStreak = lane.tally.bestStreak,
                    .toPractise = {}};
    for (const Question& fact : results.toPractise)
        summary.toPractise << (isASum(fact) ? solvedText(fact) : topicName(fact.topic()));
    summary.toPractise.removeDuplicates();
    const Trip::Kind trip = round.state().course.trip.kind;
    const std::string kind =
        std::string(trip == Trip::Kind::Free ? nameOf(round.settings.style) : nameOf(trip))
            .append("/")
            .append(factsKey(round.settings));
    claimBest(profileOf(records), kind,
              round.state().course.practice || lane.manner != Manner::Racing ? 0 : results.score, summary);
    return summary;
}

// Nothing in it tells one lane from another.
Summary summariseShared(const GameContext& context, const Round& round) {
    Summary summary;
    summary.right = teamForm(round.state()).right;
    if (round.settings.players == Players::ClassTrain)
        claimBest(classRecordOf(*context.records.schoolClass), ClassRecord::kindOf(round.state()),
                  summary.right, summary);
    return summary;
}

} // namespace

Round tripRound(GameContext& context, Settings settings, const Trip& trip) {
    settings.players = Players::Solo;
    settings.style = Style::Endurance;
    chooseTopics(settings, {trip.topic});
    const Kept<Journey> journey = journeyOf(*context.records.own);
    const Mastery mastery = masteryIn(context, *context.records.own);
    const Seat seat{.settings = settings,
                    .shares = Guide(*journey, mastery, offeredTo(context.schoolClass)).topicsOf(trip)};
    Round::Entry entry = entryOf(context, *context.records.own, context.pupil, seat);
    entry.first.questionClock = hasQuestionClock(trip);
    return Round::travel(entry, trip, context.supports.noClocks ? Drive::Answers : Drive::Ticks,
                         context.random.fork());
}

TripEnd keepTrip(const GameContext& context, const Round& round) {
    const Trip trip = round.state().course.trip;
    const Mastery mastery = masteryIn(context, *context.records.own);
    Kept<Journey> kept = journeyOf(*context.records.own);
    Journey journey = *kept;
    noteTrip(journey, round.state(), mastery.today());
    kept.set(journey);
    const auto medal = static_cast<int>(resultsOf(round.state(), round.race.lane(0)).medal);
    const Guide guide(journey, mastery, offeredTo(context.schoolClass));
    if (trip.kind == Trip::Kind::Learn)
        return {true, Trip{guide.stageAt(trip.topic), trip.topic}};
    return {medal >= (trip.kind == Trip::Kind::Challenge ? medalToBeat(legOf(trip.topic))
                                                         : static_cast<int>(Medal::Gold)),
            guide.next()};
}

Round soloRound(GameContext& context, const Seat& seat, const std::vector<Question>& drill) {
    return Round::start(entryOf(context, *context.records.own, context.pupil, seat), drill,
                        context.supports.noClocks ? Drive::Answers : Drive::Ticks, context.random.fork());
}

Round sharedRound(GameContext& context, const Settings& settings, const std::vector<Place>& places,
                  bool turns) {
    std::vector<Round::Entry> entries;
    Drive drive = Drive::Ticks;
    for (const Place& place : places) {
        const Player player = Player::among(context.classmates, QString::fromStdString(place.pupil));
        // A guest has the supports that the game was opened with.
        const bool noClocks = player.pupil == guestPupil ? context.supports.noClocks : player.noClocks;
        entries
            .emplace_back(
                entryOf(context, *context.records.classmate(player.pupil), player.pupil, {place.settings}))
            .first.questionClock = !noClocks;
        // The train's minute is a clock too.
        if (noClocks)
            drive = Drive::Answers;
    }
    return Round::share(settings, entries, drive, turns, context.random.fork());
}

Round roomRound(GameContext& context, const Settings& settings, const std::vector<Question>& drill) {
    return Round::endless(entryOf(context, *context.records.own, context.pupil, {settings}), drill,
                          context.random.fork());
}

double strengthOf(const GameContext& context, const Settings& settings) {
    constexpr std::size_t lately = 40;
    // Before they have any answers, a few of middling speed stand in.
    constexpr double assumed = 4;
    double right = 0.8 * assumed;
    double seconds =
        assumed * entryOf(context, *context.records.own, context.pupil, {settings}).first.pace.typicalAnswer;
    std::size_t counted = 0;
    for (const Attempt& attempt : std::views::reverse(context.records.own->recentAnswers())) {
        if (strandOf(attempt.topic) == Strand::Branches || attempt.helped || ++counted > lately)
            continue;
        right += attempt.right ? 1 : 0;
        seconds += (toSeconds(attempt.time) / topicOf(attempt.topic).effort()) +
                   toSeconds(attempt.right ? Lane::praiseTime : Lane::correctionTime);
    }
    return 60 * right / seconds;
}

int recordToBeat(const GameContext& context, const Round& round) {
    Bests bests = classRecordOf(*context.records.schoolClass)->bests;
    return bests[ClassRecord::kindOf(round.state())];
}

QList<SharedRecords> laneRecords(const GameContext& context, const Round& round) {
    QList<SharedRecords> all;
    for (const Lane& lane : round.state().lanes)
        all << (round.race.shared() ? context.records.classmate(QString::fromStdString(lane.pupil))
                                    : context.records.own);
    return all;
}

void keepLearning(const GameContext& context, const Round& round) {
    const QList<SharedRecords> records = laneRecords(context, round);
    for (const Lane& lane : round.state().lanes) {
        if (round.race.shared() && QString::fromStdString(lane.pupil) == guestPupil)
            continue;
        Kept<Profile> kept = profileOf(*records[lane.index]);
        Profile profile = *kept;
        profile.learnFrom(round, lane.index);
        kept.set(profile);
    }
}

Summary summarise(const GameContext& context, const Round& round) {
    Summary summary =
        round.race.shared() ? summariseShared(context, round) : summariseSolo(*context.records.own, round);
    summary.distance = static_cast<int>(round.state().train.distance);
    return summary;
}

} // namespace numberyard::race
