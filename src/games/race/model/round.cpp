#include "games/race/model/round.h"

#include "session/snapshot.h"

namespace numberyard::race {
namespace {

constexpr int timesRoundADrill = 2;

struct Saved {
    Settings settings;
    std::vector<Fact> drill;
    State state;

    static void fields(auto& self, auto&& field) {
        field("settings", self.settings);
        field("drill", self.drill);
        field("state", self.state);
    }
};

SharedPicker pickerFor(const Settings& settings, const std::vector<Fact>& drill) {
    return drill.empty() ? difficultyPicker(factsOf(settings.set)) : drillPicker(drill);
}

} // namespace

Round Round::start(const Settings& settings, const std::vector<Fact>& drill, Entrant entrant, Drive drive,
                   Random random) {
    Course course{.style = settings.style, .drive = drive};
    entrant.picker = pickerFor(settings, drill);
    entrant.questionClock = settings.questionClock;
    entrant.automatic = settings.pace == PaceName::Auto;
    if (!drill.empty()) {
        course = {Style::Endurance, drive, timesRoundADrill * static_cast<int>(drill.size()), true};
        entrant.questionClock = false;
    }
    return {settings, drill, Race(course, {entrant}, random)};
}

std::optional<Round> Round::load(const Document& document) {
    auto saved = snapshot::load<Saved>(document.body);
    if (document.version != formatVersion || !saved || saved->state.phase == Phase::Finished)
        return std::nullopt;
    const std::vector<Fact> facts = factsOf(saved->settings.set);
    if (!std::ranges::all_of(saved->drill,
                             [&](const Fact& fact) { return std::ranges::count(facts, fact) > 0; }))
        return std::nullopt;
    const std::vector pickers(saved->state.lanes.size(), pickerFor(saved->settings, saved->drill));
    auto race = Race::resume(std::move(saved->state), pickers);
    if (!race)
        return std::nullopt;
    return Round{saved->settings, saved->drill, std::move(*race)};
}

Document Round::save() const {
    return {formatVersion, snapshot::save(Saved{settings, drill, state()})};
}

} // namespace numberyard::race
