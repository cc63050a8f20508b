#include "games/soroban/rules/round.h"

#include <algorithm>

// What a round says about itself. round.cpp changes it.
namespace numberyard::soroban {

int Round::rodsNeeded() const {
    int rods = abacus::rodsFor(work().beads);
    for (const Task& each : m_tasks)
        rods = std::max(rods, each.rodsNeeded());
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
    case Phase::Done:
        return plan().paced && plan().mode != Mode::Lesson && !work().missed && !work().hinted &&
               work().detour == Detour::None;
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
    return work().phase == Phase::Working && task().usesBeads() &&
           (work().guided || plan().fade < Fade::Head);
}

bool Round::takesDigits() const {
    return work().phase == Phase::Working && (!task().usesBeads() || (task().isWritten() && !work().guided));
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
    const Move& move = m_moves.at(work().move);
    Guide guide = guideFor(move, work().judged);
    if (isPinching())
        guide.target = move.after();
    return guide;
}

const Stage* Round::stage() const {
    return task().isWritten() && guide() ? &task().stages.at(m_moves.at(work().move).operand) : nullptr;
}

bool Round::isPinching() const {
    if (!plan().fingers || work().move == std::ssize(m_moves))
        return false;
    const Move& move = m_moves.at(work().move);
    return move.rule == Rule::Direct && !move.subtracts && move.digit > 5 && work().judged == move.before();
}

char Round::sign() const {
    if (task().kind == TaskKind::Column)
        return std::ranges::any_of(m_tasks, [](const Task& each) { return totalOf(each.column) < 0; }) ? '-'
                                                                                                       : '\0';
    if (task().kind != TaskKind::Product)
        return 0;
    const auto any = [this](auto test) { return std::ranges::any_of(m_tasks, test, &Task::product); };
    if (any([](const Product& each) { return each.hasDecimals(); }))
        return '.';
    return any([](const Product& each) { return each.remainder().digits > 0; }) ? 'r' : '\0';
}

double Round::strengthOf(Fade part) const {
    const bool helped =
        plan().fade == Fade::Arrows ? isHelping() || guide().value_or(Guide{}).astray : work().guided;
    if (part > plan().fade || helped || isSolved())
        return 1;
    // The last two tasks have none of it.
    const auto last = static_cast<double>(std::max<std::ptrdiff_t>(1, std::ssize(m_tasks) - 2));
    return part < plan().fade ? 0 : std::max(0.0, 1 - (m_state.at.task / last));
}

// A product may be worked in several ways, so only its answer is judged.
bool Round::judgesMoves() const {
    return plan().mode == Mode::Practice && (task().kind == TaskKind::Sum || task().kind == TaskKind::Column);
}

TopicId Round::topic() const {
    if (plan().mode == Mode::Anzan)
        return plan().fade == Fade::Heard ? TopicId::AddingByEar : TopicId::ImaginingBeads;
    if (isPaper())
        return TopicId::KyuPapers;
    return plan().fingers ? TopicId::Fingering : task().topic();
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
    const bool ledByArrows =
        (plan().mode == Mode::Lesson || plan().fade == Fade::Arrows) && task().usesBeads();
    const std::string wrong = work().written.empty() ? std::to_string(work().given) : work().written;
    return {.topic = topic(),
            .item = task().id(),
            .given = work().missed ? wrong : task().answer(),
            .right = !work().missed,
            .helped = work().hinted || ledByArrows,
            .time = work().thinking};
}

Medal Round::medal() const {
    const int percent = 100 * m_state.at.clean / static_cast<int>(m_tasks.size());
    const bool tidy = 100 * (m_state.at.clean - m_state.at.detours) / static_cast<int>(m_tasks.size()) >= 70;
    if (percent >= 70)
        return percent >= 90 && tidy ? Medal::Gold : Medal::Silver;
    return percent >= 40 || plan().mode == Mode::Lesson ? Medal::Bronze : Medal::None;
}

} // namespace numberyard::soroban
