#include "games/soroban/rules/round.h"

#include <algorithm>

// What a round says about itself. round.cpp changes it.
namespace numberyard::soroban {

int Round::rodsNeeded() const {
    int rods = abacus::rodsFor(work().beads);
    for (const Task& each : m_tasks)
        rods = std::max(rods, each.sum.rodsNeeded());
    return rods;
}

bool Round::isTimed() const {
    if (plan().mode == Mode::Explore || plan().mode == Mode::ShowMe)
        return false;
    switch (work().phase) {
    case Phase::Ready:
    case Phase::Flashing: return plan().paced;
    case Phase::Working: return true;
    // What was got wrong, and all that a lesson shows, stays up until it has been looked at.
    case Phase::Done: return plan().paced && plan().mode != Mode::Lesson && !work().missed && !work().hinted;
    case Phase::Opening:
    case Phase::Finished: break;
    }
    return false;
}

bool Round::takesNext() const {
    if (work().phase == Phase::Ready || work().phase == Phase::Flashing)
        return !plan().paced;
    return work().phase == Phase::Opening || (work().phase == Phase::Done && plan().mode != Mode::ShowMe);
}

bool Round::takesBeads() const {
    return work().phase == Phase::Working && task().usesBeads();
}

bool Round::takesDigits() const {
    return work().phase == Phase::Working && !task().usesBeads();
}

abacus::BeadSet Round::disabled() const {
    if (!plan().guarded || !guide())
        return {};
    const Move& move = m_moves.at(work().move);
    return ~abacus::movedBetween(move.before(), move.after());
}

std::optional<Guide> Round::guide() const {
    if (!takesBeads() || !work().guided || work().move == std::ssize(m_moves))
        return std::nullopt;
    return guideFor(m_moves.at(work().move), work().judged);
}

bool Round::isHelping() const {
    return work().phase == Phase::Working && work().guided && (takesDigits() || work().waited >= helpAfter);
}

std::optional<Action> Round::keyToPress() const {
    if (!takesDigits() || !work().guided)
        return std::nullopt;
    const std::string wanted = std::to_string(task().sum.result());
    const std::string& typed = work().typed;
    if (typed == wanted)
        return Action{Action::Kind::Check};
    if (!wanted.starts_with(typed))
        return Action{Action::Kind::Erase};
    return Action{Action::Kind::Type, static_cast<Value>(wanted.at(typed.size()) - '0')};
}

std::optional<Value> Round::flashedNumber() const {
    if (work().phase != Phase::Flashing || (plan().paced && work().waited >= plan().flashInterval - flashGap))
        return std::nullopt;
    return work().flashed == 0 ? task().sum.start : task().sum.operands.at(work().flashed - 1).size;
}

Attempt Round::attempt() const {
    const bool ledByArrows = plan().mode == Mode::Lesson && task().usesBeads();
    return {.topic = task().topic(),
            .item = task().id(),
            .given = std::to_string(work().given),
            .right = !work().missed,
            .helped = work().hinted || ledByArrows,
            .time = work().thinking};
}

Medal Round::medal() const {
    const int percent = 100 * m_state.at.clean / static_cast<int>(m_tasks.size());
    if (percent >= 70)
        return percent >= 90 ? Medal::Gold : Medal::Silver;
    return percent >= 40 || plan().mode == Mode::Lesson ? Medal::Bronze : Medal::None;
}

} // namespace numberyard::soroban
