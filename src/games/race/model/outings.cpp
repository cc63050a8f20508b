#include "games/race/model/outings.h"

#include "games/race/model/player.h"
#include "games/race/model/profile.h"
#include "games/race/rules/team.h"
#include "school/words/learning_words.h"

#include <ranges>

namespace numberyard::race {
namespace {

Round::Entry entryOf(SubjectRecords& records, const QString& pupil, const Settings& settings) {
    const Kept<Profile> profile = profileOf(records);
    const std::vector<Question> facts = factsOf(settings);
    const AutoPace& autoPace = needsKeypad(facts) ? profile->keypadPace : profile->autoPace;
    Entrant entrant{pupil.toStdString(),
                    settings.pace == PaceName::Auto ? autoPace.pace() : Pace::named(settings.pace),
                    nullptr,
                    {}};
    // Only these, since the lane is saved every second.
    for (const Question& fact : facts) {
        if (const auto found = profile->pairs.find(fact.id()); found != profile->pairs.end())
            entrant.pairs.insert(*found);
    }
    // Guests are many children, so their record says nothing of this one.
    if (pupil == guestPupil)
        return {entrant, Seat{settings}};
    return {entrant, Seat{settings, true, estimatesOf(records.mastery(), facts)}};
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
        summary.toPractise << solvedText(fact);
    const std::string kind =
        std::string(nameOf(round.settings.style)).append("/").append(factsKey(round.settings));
    claimBest(profileOf(records), kind, round.state().course.practice ? 0 : results.score, summary);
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

Round soloRound(GameContext& context, const Settings& settings, const std::vector<Question>& drill) {
    return Round::start(entryOf(*context.records.own, context.pupil, settings), drill,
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
        entries.emplace_back(entryOf(*context.records.classmate(player.pupil), player.pupil, place.settings))
            .first.questionClock = !noClocks;
        // The train's minute is a clock too.
        if (noClocks)
            drive = Drive::Answers;
    }
    return Round::share(settings, entries, drive, turns, context.random.fork());
}

Round roomRound(GameContext& context, const Settings& settings, const std::vector<Question>& drill) {
    return Round::endless(entryOf(*context.records.own, context.pupil, settings), drill,
                          context.random.fork());
}

double strengthOf(const GameContext& context, const Settings& settings) {
    constexpr std::size_t lately = 40;
    // Before they have any answers, a few of middling speed stand in.
    constexpr double assumed = 4;
    double right = 0.8 * assumed;
    double seconds =
        assumed * entryOf(*context.records.own, context.pupil, settings).first.pace.typicalAnswer;
    std::size_t counted = 0;
    for (const Attempt& attempt : std::views::reverse(context.records.own->recentAnswers())) {
        if (topicOf(attempt.topic).facts.empty() || ++counted > lately)
            continue;
        right += attempt.right ? 1 : 0;
        seconds += toSeconds(attempt.time + (attempt.right ? Lane::praiseTime : Lane::correctionTime));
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
