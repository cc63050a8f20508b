#include "games/soroban/rules/round.h"

#include "games/soroban/rules/grades.h"

#include <algorithm>
#include <utility>

namespace numberyard::soroban {
namespace {

constexpr std::size_t mostTypedDigits = 7;
constexpr std::size_t longestWritten = 15;
// A longer one would not fit on the screen.
constexpr std::size_t longestTrail = 30;

std::optional<std::vector<Task>> tasksOf(const Plan& plan) {
    if (plan.mode == Mode::Explore)
        return std::vector{Task::set(0)};
    std::vector<Task> tasks;
    for (const std::string& id : plan.tasks) {
        const std::optional<Task> task = Task::fromId(id);
        const bool needsWorking = plan.mode == Mode::ShowMe || plan.mode == Mode::Paper;
        if (!task ||
            (needsWorking && !task->isWritten() && (task->kind != TaskKind::Sum || plan.mode == Mode::Paper)))
            return std::nullopt;
        tasks.push_back(*task);
    }
    return tasks;
}

bool isTypedNumber(const std::string& text) {
    return text.size() <= mostTypedDigits && text.find_first_not_of("0123456789") == std::string::npos;
}

bool isWrittenAnswer(const std::string& text) {
    return text.size() <= longestWritten && text.find_first_not_of("0123456789-.r") == std::string::npos;
}

bool hasSoundPaper(const State& state) {
    const bool paper = state.plan.mode == Mode::Paper;
    return state.plan.kyu >= (paper ? 1 : 0) && state.plan.kyu <= firstKyu &&
           state.entries.size() == (paper ? state.plan.tasks.size() : 0) &&
           std::ranges::all_of(state.entries, [](const Entry& entry) {
               return isWrittenAnswer(entry.text) && entry.time >= 0 && entry.time < 40000000;
           });
}

// A minus goes in front whenever it is pressed, and a second press takes it off.
void typeSign(std::string& typed, char sign) {
    if (sign == '-' && typed.starts_with('-'))
        typed.erase(0, 1);
    else if (sign == 0 || typed.size() >= longestWritten || typed.find(sign) != std::string::npos)
        return;
    else if (sign == '-')
        typed.insert(0, 1, sign);
    else
        typed.append(typed.empty() ? "0" : "").push_back(sign);
}

} // namespace

Round::Round(State state, std::vector<Task> tasks)
    : m_state(std::move(state)), m_tasks(std::move(tasks)), m_moves(movesOf(task().sum, plan().order)) {}

std::optional<Round> Round::start(const Plan& plan, Bookmark from) {
    std::optional<Round> round =
        Round::from({plan, from, {}, std::vector<Entry>(plan.mode == Mode::Paper ? plan.tasks.size() : 0)});
    if (round) {
        round->ask();
        if (plan.introduced && from.task == 0)
            round->enter(Phase::Opening);
        round->m_events.clear();
    }
    return round;
}

std::optional<Round> Round::from(const State& state) {
    const auto within = [](int index, std::ptrdiff_t count) { return index >= 0 && index < count; };
    auto tasks = tasksOf(state.plan);
    if (!tasks || !within(state.at.task, std::ssize(*tasks)) || !within(state.at.clean, state.at.task + 2) ||
        !within(state.at.detours, state.at.clean + 1) || !hasSoundPaper(state))
        return std::nullopt;
    Round round(state, std::move(*tasks));
    const Work& work = state.work;
    const bool flashes = work.phase == Phase::Ready || work.phase == Phase::Flashing;
    const bool sound = work.phase != Phase::Finished && (!flashes || round.task().kind == TaskKind::Flash) &&
                       std::max(work.beads, work.judged) <= abacus::largest &&
                       (round.task().isWritten() ? isWrittenAnswer : isTypedNumber)(work.typed) &&
                       (work.detour == Detour::None || !round.m_moves.empty()) &&
                       within(work.move, std::ssize(round.m_moves) + 1) &&
                       within(work.flashed, std::ssize(round.task().sum.operands) + 1);
    return sound ? std::optional(std::move(round)) : std::nullopt;
}

Events Round::apply(Action action) {
    using enum Action::Kind;
    switch (action.kind) {
    case MoveBeads: moveBeads(action.value); break;
    case LetGo: judgeBeads(); break;
    case Type:
    case Sign:
    case Erase: type(action); break;
    case Check: check(); break;
    case Hint: hint(); break;
    case Next: next(); break;
    case Forward: stepForward(); break;
    case Back: stepBack(); break;
    case TurnTo: turnTo(action.value); break;
    case HandIn: handIn(); break;
    }
    return std::exchange(m_events, {});
}

Events Round::step() {
    if (!isTimed())
        return {};
    if (isPaper()) {
        runClock();
        return std::exchange(m_events, {});
    }
    Work& work = m_state.work;
    const bool wasHelping = isHelping();
    const bool wasShowing = flashedNumber().has_value();
    work.waited += stepMs;
    if (work.phase == Phase::Working) {
        work.thinking += stepMs;
        work.sinceMoved += stepMs;
        if (work.beads != work.judged && work.sinceMoved >= heldTime)
            judgeBeads();
        if (plan().paced && plan().mode == Mode::Lesson && takesDigits() && work.waited >= helpAfter)
            work.guided = work.hinted = true;
    } else if (work.phase == Phase::Done) {
        if (work.waited >= praiseTime)
            next();
    } else if (work.waited >= (work.phase == Phase::Ready ? readyTime : plan().flashInterval)) {
        showNextNumber();
    }
    if (isHelping() != wasHelping || flashedNumber().has_value() != wasShowing)
        m_events.push_back(Event::Changed);
    return std::exchange(m_events, {});
}

void Round::ask() {
    m_moves = movesOf(task().sum, plan().order);
    const bool flashes = task().kind == TaskKind::Flash;
    const Value start = flashes ? 0 : task().sum.start;
    const bool guided = task().usesBeads() && (plan().mode == Mode::Lesson || plan().mode == Mode::ShowMe ||
                                               plan().fade == Fade::Arrows);
    m_state.work = {
        .phase = flashes ? Phase::Ready : Phase::Working, .beads = start, .judged = start, .guided = guided};
    m_events.push_back(Event::Asked);
    // Adding nothing takes no moves.
    if (guided && m_moves.empty())
        solve();
}

void Round::moveBeads(Value value) {
    Work& work = m_state.work;
    if (!takesBeads() || value > abacus::largest ||
        (abacus::movedBetween(work.beads, value) & disabled()).any())
        return;
    work.beads = value;
    work.sinceMoved = 0;
    m_events.push_back(Event::Changed);
}

void Round::judgeBeads() {
    Work& work = m_state.work;
    if (!takesBeads() || work.beads == work.judged)
        return;
    const std::optional<Guide> before = guide();
    const int moveBefore = work.move;
    work.judged = work.beads;
    if (work.trail.size() < longestTrail)
        work.trail.push_back(work.beads);
    m_events.push_back(Event::Changed);
    if (!before) {
        watchMoves();
        return;
    }
    passMoves();
    const std::optional<Guide> now = guide();
    if (!now) {
        solve();
    } else if (now->astray) {
        if (!before->astray)
            miss(work.beads);
    } else if (work.move > moveBefore || now->step > before->step) {
        work.waited = 0;
        m_events.push_back(Event::Stepped);
    }
}

// Several digits may be done at once, but each number in its turn.
void Round::passMoves() {
    Work& work = m_state.work;
    const int operand = m_moves.at(work.move).operand;
    for (int move = work.move; move < std::ssize(m_moves) && m_moves.at(move).operand == operand; ++move) {
        if (work.beads == m_moves.at(move).after())
            work.move = move + 1;
    }
}

// With no arrows, and in silence until the answer is given.
void Round::watchMoves() {
    Work& work = m_state.work;
    if (!judgesMoves() || work.detour != Detour::None || m_moves.empty())
        return;
    const int from = std::min(work.move, static_cast<int>(m_moves.size()) - 1);
    const Move& due = m_moves.at(from);
    for (int move = work.move; move < std::ssize(m_moves) && m_moves.at(move).operand == due.operand;
         ++move) {
        if (!guideFor(m_moves.at(move), work.beads).astray) {
            work.move = move;
            passMoves();
            return;
        }
    }
    work.move = from;
    work.detour =
        abacus::highestChange(due.before(), work.beads) < due.place ? Detour::WrongEnd : Detour::Beads;
}

void Round::type(Action action) {
    std::string& typed = m_state.work.typed;
    if (!takesDigits())
        return;
    if (action.kind == Action::Kind::Sign)
        typeSign(typed, sign());
    else if (!typed.empty() && (action.kind == Action::Kind::Erase || typed == "0"))
        typed.pop_back();
    if (action.kind == Action::Kind::Type && action.value <= 9 &&
        typed.size() < (task().isWritten() ? longestWritten : mostTypedDigits))
        typed += std::to_string(action.value);
    if (isPaper())
        m_state.entries.at(m_state.at.task).text = typed;
    m_events.push_back(Event::Changed);
}

void Round::check() {
    Work& work = m_state.work;
    if (isPaper() && takesDigits()) {
        turnToBlank();
        return;
    }
    const bool hasAnswer =
        takesDigits() ? !work.typed.empty() : takesBeads() && !work.guided && work.beads != task().sum.start;
    if (!hasAnswer || plan().mode == Mode::Explore)
        return;
    const bool written = task().isWritten();
    const Value given = takesDigits() && !written ? std::stoull(work.typed) : work.beads;
    if (written ? task().accepts(work.typed) : given == task().sum.result()) {
        solve();
        return;
    }
    if (written)
        work.written = work.typed;
    miss(given);
    answer();
    work.typed.clear();
    if (task().kind == TaskKind::Flash) {
        work.beads = work.judged = task().sum.result();
        enter(Phase::Done);
        return;
    }
    // A wrong sum is worked again from its start, so that the whole method is seen.
    if (task().kind == TaskKind::Sum || written)
        work.beads = task().sum.start;
    work.trail.clear();
    takeUpGuiding();
}

void Round::hint() {
    Work& work = m_state.work;
    if (work.phase != Phase::Working || plan().mode == Mode::Explore || isPaper())
        return;
    work.hinted = true;
    m_events.push_back(Event::Changed);
    if (task().kind == TaskKind::Flash) {
        work.typed.clear();
        enter(Phase::Ready);
        m_events.push_back(Event::Asked);
    } else if (work.guided) {
        work.waited = std::max(work.waited, helpAfter);
    } else {
        takeUpGuiding();
    }
}

void Round::takeUpGuiding() {
    Work& work = m_state.work;
    work.guided = true;
    work.waited = 0;
    work.judged = work.beads;
    work.detour = Detour::None;
    if (!task().usesBeads())
        return;
    if (task().isWritten()) {
        // The pupil may have worked it another way, and then there is no telling how far they have got.
        const auto reached = std::ranges::find(m_moves, work.beads, &Move::before);
        work.move = reached == m_moves.end() ? 0 : static_cast<int>(reached - m_moves.begin());
        work.beads = work.judged = reached == m_moves.end() ? 0 : work.beads;
        m_events.push_back(Event::Asked);
    } else {
        work.move = nearestMove(m_moves, work.beads);
        if (!m_moves.empty() && work.beads == m_moves.at(work.move).after())
            ++work.move;
    }
    if (!guide())
        solve();
}

void Round::next() {
    if (!takesNext())
        return;
    if (work().phase == Phase::Opening) {
        ask();
    } else if (work().phase != Phase::Done) {
        showNextNumber();
    } else if (m_state.at.task + 1 < std::ssize(m_tasks)) {
        ++m_state.at.task;
        ask();
    } else {
        enter(Phase::Finished);
        m_events.push_back(Event::Finished);
    }
}

void Round::stepForward() {
    const std::optional<Guide> now = guide();
    if (plan().mode != Mode::ShowMe || !now)
        return;
    m_state.work.beads = now->target;
    judgeBeads();
}

void Round::stepBack() {
    Work& work = m_state.work;
    if (plan().mode != Mode::ShowMe || m_moves.empty())
        return;
    const std::optional<Guide> now = guide();
    int step = now ? now->step : 0;
    // A step that is half done goes back to its own start.
    if (!now || work.beads == m_moves.at(work.move).steps.at(step).before)
        --step;
    if (step < 0 && work.move == 0)
        return;
    if (step < 0)
        step = static_cast<int>(m_moves.at(--work.move).steps.size()) - 1;
    work.beads = work.judged = m_moves.at(work.move).steps.at(step).before;
    enter(Phase::Working);
}

void Round::showNextNumber() {
    Work& work = m_state.work;
    if (work.phase == Phase::Flashing && work.flashed == std::ssize(task().sum.operands)) {
        enter(Phase::Working);
        return;
    }
    work.flashed = work.phase == Phase::Ready ? 0 : work.flashed + 1;
    enter(Phase::Flashing);
    m_events.push_back(Event::Flashed);
}

void Round::enter(Phase phase) {
    m_state.work.phase = phase;
    m_state.work.waited = 0;
    m_events.push_back(Event::Changed);
}

void Round::miss(Value given) {
    if (!std::exchange(m_state.work.missed, true))
        m_state.work.given = given;
    m_events.push_back(Event::Missed);
}

void Round::answer() {
    if (plan().mode != Mode::ShowMe && !std::exchange(m_state.work.recorded, true))
        m_events.push_back(Event::Answered);
}

void Round::solve() {
    Work& work = m_state.work;
    if (judgesMoves() && work.detour == Detour::None && work.beads != task().sum.result())
        work.detour = Detour::Unworked;
    work.beads = work.judged = task().sum.result();
    if (!work.missed)
        work.given = work.beads;
    if (plan().mode != Mode::ShowMe && !work.missed && (!work.hinted || plan().mode == Mode::Lesson)) {
        ++m_state.at.clean;
        m_state.at.detours += work.detour == Detour::None ? 0 : 1;
    }
    answer();
    enter(Phase::Done);
    m_events.push_back(Event::Solved);
}

} // namespace numberyard::soroban
