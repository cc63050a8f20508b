#include "games/race/model/round.h"

#include "games/race/model/saved.h"
#include "games/race/rules/team.h"
#include "games/race/rules/trips.h"
#include "records/versioned.h"

namespace numberyard::race {
namespace {

constexpr int timesRoundADrill = 2;
// One at a time, the usual 20 each would keep everyone waiting too long.
constexpr int goalInTurns = 10;

std::vector<Question> itemsFor(const Seat& seat) {
    return seat.shares.empty() ? itemsOf(seat.settings) : itemsOf(seat.shares);
}

SharedPicker pickerOf(const Seat& seat, const Course& course, const std::vector<Question>& drill) {
    if (!drill.empty())
        return drillPicker(drill);
    if (course.trip.kind != Trip::Kind::Free)
        return pickerFor(course.trip.kind, seat.shares, true);
    // Counters and beads stand for the first number of a fact's first form.
    return seat.guided ? masteryPicker(itemsFor(seat), {}, seat.settings.display == Display::Numeral)
                       : difficultyPicker(itemsFor(seat));
}

Round assemble(const Settings& settings, const Course& course, const std::vector<Round::Entry>& entries,
               const std::vector<Question>& drill, Random random) {
    std::vector<Entrant> entrants;
    std::vector<Seat> seats;
    for (auto [entrant, seat] : entries) {
        entrant.picker = pickerOf(seat, course, drill);
        entrant.questionClock = entrant.questionClock && settings.questionClock && drill.empty();
        entrant.automatic = seat.settings.pace == PaceName::Auto;
        entrants.push_back(entrant);
        seats.push_back(seat);
    }
    return {settings, drill, seats, Race(course, entrants, random)};
}

bool isSound(const Saved& saved) {
    const Trip& trip = saved.state.course.trip;
    const auto onALine = [](TopicId topic) { return strandOf(topic) != Strand::Branches; };
    const auto fits = [&](const Seat& seat) {
        return std::ranges::all_of(seat.shares, onALine, &Share::topic) &&
               (trip.kind == Trip::Kind::Free || !seat.shares.empty());
    };
    if (saved.seats.empty() || !onALine(trip.topic) || !std::ranges::all_of(saved.seats, fits))
        return false;
    const std::vector<Question> items = itemsFor(saved.seats.front());
    const auto inTheSet = [&items](const Question& fact) {
        return std::ranges::count(items, fact.item(), &Question::item) > 0;
    };
    const bool shared =
        saved.settings.players == Players::Teams || saved.settings.players == Players::ClassTrain;
    const auto lanes = std::ssize(saved.seats);
    return saved.state.phase != Phase::Finished && std::ranges::all_of(saved.drill, inTheSet) &&
           lanes == std::ssize(saved.state.lanes) &&
           (shared ? lanes >= fewestLanes && lanes <= mostLanes
                   : lanes == 1 && saved.settings.players == Players::Solo);
}

} // namespace

Round Round::start(const Entry& entry, const std::vector<Question>& drill, Drive drive, Random random) {
    const Settings& settings = entry.second.settings;
    Course course = courseFor(settings, drive);
    if (!drill.empty())
        course = {Style::Endurance, drive, timesRoundADrill * static_cast<int>(drill.size()), true};
    return assemble(settings, course, {entry}, drill, random);
}

Round Round::travel(const Entry& entry, const Trip& trip, Drive drive, Random random) {
    return assemble(entry.second.settings, courseFor(trip, drive), {entry}, {}, random);
}

Round Round::endless(const Entry& entry, const std::vector<Question>& drill, Random random) {
    return assemble(entry.second.settings,
                    {Style::Endurance, Drive::Answers, std::numeric_limits<int>::max(), true}, {entry}, drill,
                    random);
}

Round Round::share(const Settings& settings, const std::vector<Entry>& entries, Drive drive, bool turns,
                   Random random) {
    const Course course{.style = settings.players == Players::ClassTrain ? Style::Sprint : Style::Endurance,
                        // A minute is too short to go round in.
                        .drive = turns ? Drive::Answers : drive,
                        .goal = std::min(turns ? goalInTurns : Course::enduranceGoal,
                                         goalFor(topicsOf(entries.front().second.settings).back())),
                        .turns = turns};
    return assemble(settings, course, entries, {}, random);
}

std::optional<Round> Round::load(const Document& document, const Presence& isPresent) {
    auto saved = valueIn<Saved>(document);
    if (!saved || !isSound(*saved))
        return std::nullopt;

    std::vector<SharedPicker> pickers;
    for (Seat& seat : saved->seats) {
        Lane& lane = saved->state.lanes[pickers.size()];
        if (saved->seats.size() > 1 && isPresent && !isPresent(lane.pupil)) {
            lane.pupil = QString(guestPupil).toStdString();
            lane.pairs.clear();
            lane.mastery = {};
            seat = {seat.settings};
        }
        pickers.push_back(pickerOf(seat, saved->state.course, saved->drill));
    }
    auto race = Race::from(std::move(saved->state), pickers);
    if (!race)
        return std::nullopt;
    return Round{saved->settings, saved->drill, saved->seats, std::move(*race)};
}

std::vector<Question> Round::items(int lane) const {
    return itemsFor(seats.at(static_cast<std::size_t>(lane)));
}

Document Round::save() const {
    return documentOf(Saved{settings, drill, seats, state()});
}

} // namespace numberyard::race
