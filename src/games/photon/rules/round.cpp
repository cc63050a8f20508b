#include "games/photon/rules/round.h"

#include "games/photon/rules/hint.h"

#include <algorithm>
#include <utility>

namespace numberyard::photon {
namespace {

Mirrors without(Mirrors mirrors, int cell) {
    std::erase_if(mirrors, [cell](const Mirror& mirror) { return mirror.cell == cell; });
    return mirrors;
}

} // namespace

std::optional<Round> Round::from(const State& state) {
    const auto parsed = Level::fromRows(state.puzzle.rows);
    const Level* level = std::get_if<Level>(&parsed);
    const auto holds = [level](const Mirrors& mirrors) { return level->holds(mirrors); };
    const auto wins = [&](const Mirrors& mirrors) { return holds(mirrors) && trace(*level, mirrors).wins; };
    if (!level || !state.boards.isSound() || !std::ranges::all_of(state.boards.steps, holds) ||
        !wins(state.puzzle.solution) || wins({}) || (!state.strayed && !wins(state.goal)) ||
        (state.hintCell != -1 && !level->isEmpty(state.hintCell)))
        return std::nullopt;
    Round round;
    round.m_state = state;
    round.m_level = *level;
    round.m_mirrors = state.boards.now();
    round.m_light = trace(*level, round.m_mirrors);
    round.m_won = round.m_light.wins;
    return round;
}

Events Round::apply(Action action) {
    if (m_won)
        return {};
    History<Mirrors>& boards = m_state.boards;
    const Mirrors before = boards.now();
    Events events;
    switch (action.kind) {
    case Action::Kind::Tap: events = {tap(action.cell)}; break;
    case Action::Kind::Slide: events = {slide(action.cell, action.to)}; break;
    case Action::Kind::Drop: events = m_mirrors == before ? Events{} : Events{Event::Placed}; break;
    case Action::Kind::Undo:
    case Action::Kind::Redo:
        if (action.kind == Action::Kind::Undo ? boards.undo() : boards.redo())
            events = {Event::Turned};
        else
            events = {Event::Refused};
        m_mirrors = boards.now();
        break;
    case Action::Kind::Clear:
        events = {std::exchange(m_mirrors, {}).empty() ? Event::Refused : Event::Removed};
        break;
    case Action::Kind::Hint: return {hint()};
    }

    const Cells litBefore = m_light.litTargets;
    m_light = trace(m_level, m_mirrors);
    if ((m_light.litTargets & ~litBefore).any())
        events.push_back(Event::Lit);
    else if (m_light.litTargets != litBefore)
        events.push_back(Event::Darkened);
    if (action.kind != Action::Kind::Slide)
        settle(before);
    if (m_won)
        events.push_back(Event::Won);
    return events;
}

void Round::step() {
    m_state.time += m_won ? 0 : stepMs;
}

Score Round::score() const {
    return scoreFor(m_state.puzzle.par(), static_cast<int>(m_mirrors.size()),
                    m_state.timed ? m_state.time : 0, m_state.hinted);
}

Event Round::tap(int cell) {
    if (!m_level.isEmpty(cell))
        return Event::Refused;
    const auto mirror = std::ranges::find(m_mirrors, cell, &Mirror::cell);
    if (mirror == m_mirrors.end()) {
        m_mirrors.push_back({cell, Tilt::Slash});
        return Event::Placed;
    }
    if (std::exchange(mirror->tilt, Tilt::Backslash) == Tilt::Slash)
        return Event::Turned;
    m_mirrors.erase(mirror);
    return Event::Removed;
}

Event Round::slide(int from, int to) {
    const auto mirror = std::ranges::find(m_mirrors, from, &Mirror::cell);
    if (mirror == m_mirrors.end() || !m_level.isEmpty(to) || tiltAt(m_mirrors, to))
        return Event::Refused;
    mirror->cell = to;
    return Event::Moved;
}

Event Round::hint() {
    // One that is still showing is not charged for again.
    if (m_state.hintCell >= 0)
        return Event::Hinted;
    if (m_state.hintsLeft == 0 || m_light.wins)
        return Event::Refused;
    if (std::exchange(m_state.strayed, false))
        m_state.goal = goalFrom(m_level, m_mirrors, m_state.puzzle.solution);
    // Hints that are counted are too dear to spend on tidying.
    const int stray = m_state.hintsLeft < 0 ? costlyStray(m_mirrors, m_state.goal, m_state.puzzle.par()) : -1;
    m_state.hintCell = stray >= 0 ? stray : firstDifference(m_level, m_mirrors, m_state.goal);
    m_state.hinted = true;
    m_state.hintsLeft -= m_state.hintsLeft > 0 ? 1 : 0;
    return Event::Hinted;
}

void Round::settle(const Mirrors& before) {
    m_state.boards.push(m_mirrors);
    m_won = m_light.wins;
    const int hinted = m_state.hintCell;
    m_state.strayed = m_state.strayed || without(before, hinted) != without(m_mirrors, hinted);
    if (m_won || tiltAt(m_mirrors, hinted) == hintedTilt())
        m_state.hintCell = -1;
}

} // namespace numberyard::photon
