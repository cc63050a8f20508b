#include "games/race/model/profile.h"

using namespace Qt::StringLiterals;

namespace numberyard::race {
namespace {

void keepHigher(Bests& bests, const Bests& others) {
    for (const auto& [kind, best] : others)
        bests[kind] = std::max(bests[kind], best);
}

} // namespace

void Profile::absorb(const Profile& earlier) {
    keepHigher(bests, earlier.bests);
    for (const auto& [id, stats] : earlier.pairs) {
        if (stats.attempts > pairs[id].attempts)
            pairs[id] = stats;
    }
}

void Profile::learnFrom(const Round& round, int lane) {
    const Lane& own = round.race.lane(lane);
    for (const auto& [id, stats] : own.pairs)
        pairs[id] = stats;
    // Only a race shows how quickly they answer.
    if (own.automatic && own.manner == Manner::Racing && round.state().course.trip.kind != Trip::Kind::Prove)
        (tilesFor(round.items(lane)) == 0 ? keypadPace : autoPace).learnFrom(round.state(), own);
}

std::string ClassRecord::kindOf(const State& state) {
    const Course& course = state.course;
    return std::to_string(state.lanes.size())
        .append("/")
        .append(course.drive == Drive::Ticks ? "minute" : std::to_string(course.goal));
}

void ClassRecord::absorb(const ClassRecord& earlier) {
    keepHigher(bests, earlier.bests);
}

Kept<Profile> profileOf(SubjectRecords& pupil) {
    return {pupil, {Shelf::Progress, u"race/profile"_s}};
}

Kept<ClassRecord> classRecordOf(SubjectRecords& schoolClass) {
    return {schoolClass, {Shelf::Progress, u"race/class-train"_s}};
}

} // namespace numberyard::race
