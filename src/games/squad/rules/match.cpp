#include "games/squad/rules/match.h"

#include "games/squad/rules/deal.h"
#include "games/squad/rules/referee.h"

#include <algorithm>

namespace numberyard::squad {
namespace {

State startOf(const Setup& setup) {
    if (setup.guided)
        return guidedDeal();
    return deal(setup.twoPlayers ? Rules::Memory : setup.rules, setup.twoPlayers, setup.seed);
}

} // namespace

Setup withFlagsAtBack(Setup setup) {
    for (;; ++setup.seed) {
        const State state = startOf(setup);
        const auto isExposed = [&](const State::Fighter& fighter) {
            return fighter.role == Role::Flag && state.board.advanceOf(fighter.side, fighter.square) > 0;
        };
        if (std::ranges::none_of(state.fighters, isExposed))
            return setup;
    }
}

Match::Match(const Setup& setup) : m_record{setup}, m_state(startOf(setup)) {
    for (const View::Fighter& fighter : viewFrom(Seat::Onlooker).fighters) {
        if (fighter.weapon)
            m_sightings.push_back({fighter.id, *fighter.weapon, 0});
    }
}

std::optional<Match> Match::from(const Record& record, std::size_t count) {
    Match match(record.setup);
    std::optional<Match> cut;
    for (const Action& action : record.actions) {
        if (match.m_record.actions.size() == count)
            cut = match;
        if (match.apply(action).empty())
            return std::nullopt;
    }
    return cut.value_or(match);
}

Events Match::apply(const Action& action) {
    const int move = m_state.moves + 1;
    Events events = referee(m_state, action);
    if (!events.empty())
        m_record.actions.push_back(action);
    for (const Event& event : events) {
        if (const Duel* duel = std::get_if<Duel>(&event)) {
            m_sightings.push_back({duel->attacker, duel->attackerWeapon, move});
            if (duel->defenderWeapon)
                m_sightings.push_back({duel->defender, *duel->defenderWeapon, move});
        }
    }
    return events;
}

std::vector<Frame> Match::replay() const {
    if (m_state.phase != Phase::Over)
        return {};
    State state = startOf(m_record.setup);
    std::vector<Frame> frames;
    for (const Action& action : m_record.actions) {
        Events events = referee(state, action);
        std::erase_if(events, [](const Event& event) {
            const Acted* acted = std::get_if<Acted>(&event);
            return acted && acted->kind != Acted::Kind::Passed;
        });
        if (!events.empty() || (frames.empty() && state.phase == Phase::Moving))
            frames.push_back({std::move(events), state.openView()});
    }
    return frames;
}

} // namespace numberyard::squad
