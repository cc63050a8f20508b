#include "games/race/model/race_sounds.h"

#include "games/race/rules/results.h"

using namespace Qt::StringLiterals;

namespace numberyard::race {
namespace {

constexpr int highestNote = 8;

Cue answerCue(const Tally& tally) {
    if (tally.streak == 0)
        return {u"race/sounds/wrong"_s, 0.6};
    return {u"race/sounds/right-%1"_s.arg(std::min(tally.streak, highestNote))};
}

Cue endCue(const Race& race) {
    const Course& course = race.state().course;
    const Medal medal = resultsOf(race.state(), race.leader()).medal;
    const bool won = course.practice || race.shared() || race.leader().manner != Manner::Racing ||
                     (course.style == Style::Endurance ? medal == Medal::Gold : medal != Medal::None);
    return {won ? u"common/sounds/victory"_s : u"common/sounds/defeat"_s};
}

} // namespace

std::optional<Cue> cueFor(const Event& event, const Race& race) {
    const Manner manner = race.leader().manner;
    if (manner == Manner::Learning && event.kind != Event::Kind::Answered &&
        event.kind != Event::Kind::Finished)
        return std::nullopt;
    if (manner == Manner::Placing && event.kind == Event::Kind::Answered)
        return Cue{u"race/sounds/board"_s, 0.5};
    switch (event.kind) {
    case Event::Kind::Count:
        return event.value > 0 ? Cue{u"race/sounds/countdown"_s, 0.4} : Cue{u"race/sounds/start"_s, 0.6};
    case Event::Kind::Started:
        return race.state().course.style == Style::Sprint ? std::optional(Cue{u"race/sounds/whistle"_s})
                                                          : std::nullopt;
    case Event::Kind::Answered: return answerCue(race.lane(event.who).tally);
    case Event::Kind::Mastered: return Cue{u"common/sounds/sparkle"_s, 0.6};
    case Event::Kind::LaneLap: return Cue{u"race/sounds/lap"_s};
    case Event::Kind::Station: return Cue{u"race/sounds/board"_s, 0.5};
    case Event::Kind::RouteEnded: return Cue{u"race/sounds/whistle"_s};
    case Event::Kind::Finished: return endCue(race);
    default: return std::nullopt;
    }
}

} // namespace numberyard::race
