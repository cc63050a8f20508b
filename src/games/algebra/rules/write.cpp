#include "core/names.h"
#include "games/algebra/rules/round.h"

#include <utility>

namespace numberyard::algebra {
namespace {

// In symbols. A teacher's equation may need more, and then gets it.
constexpr std::size_t roomForLine = 30;

Remark remarkOn(Verdict::Kind kind) {
    switch (kind) {
    case Verdict::Kind::LeftHeavy: return Remark::LeftHeavy;
    case Verdict::Kind::RightHeavy: return Remark::RightHeavy;
    case Verdict::Kind::LostX: return Remark::LostX;
    case Verdict::Kind::Unreadable: return Remark::Unreadable;
    default: break;
    }
    return Remark::Repeated;
}

} // namespace

void Round::write(Action action, Events& events) {
    if (m_state.draft.size() >= std::max(roomForLine, wanted().text.size())) {
        m_state.remark = Remark::Full;
        events.push_back({Kind::Unreadable});
        return;
    }
    m_state.rain.take(action.id);
    m_state.draft += notationOf({&action.symbol, 1});
    ++m_state.tally.caught;
    m_state.sinceProgress = 0;
    if (m_state.remark != Remark::Explanation)
        m_state.remark = Remark::None;
    events.push_back(
        {Kind::Caught, row(), static_cast<int>(lineOf(m_state.draft).size()) - 1, action.symbol});
}

// Keeps as much of the draft as the solver's line begins with, and adds one symbol.
void Round::giveNext(Events& events) {
    const std::string line = notationOf(wanted().text);
    const auto agreed =
        static_cast<std::size_t>(std::ranges::mismatch(line, m_state.draft).in1 - line.begin());
    if (agreed == line.size()) {
        m_state.draft = line;
        check(events);
        return;
    }
    m_state.draft = line.substr(0, agreed + 1);
    ++m_state.tally.given;
    const std::u32string shown = lineOf(m_state.draft);
    events.push_back({Kind::Given, row(), static_cast<int>(shown.size()) - 1, shown.back()});
}

void Round::check(Events& events) {
    const Verdict verdict = draftVerdict();
    const bool repeated = m_state.draft == notationOf(m_problem.equation) ||
                          std::ranges::count(m_state.lines, m_state.draft) > 0;
    // Help must be able to lead on, even through a line that the pupil has wandered back from.
    if (verdict.isTrue() &&
        (!repeated || verdict.rest.empty() || m_state.draft == notationOf(wanted().text))) {
        accept(verdict, events);
        return;
    }
    m_state.remark = remarkOn(verdict.kind);
    if (!verdict.isFalse()) {
        events.push_back({Kind::Unreadable});
        return;
    }
    events.push_back({Kind::Tipped});
    if (std::exchange(m_state.refuted, m_state.draft) == m_state.draft)
        return;
    attempt(events, TopicId::SolvingWithWorking, m_state.draft, false,
            verdict.slip ? nameOf(*verdict.slip) : "");
    miss(events);
}

void Round::accept(const Verdict& verdict, Events& events) {
    // Undoing one's own detour is no progress until it passes the best line so far.
    bool nearer = verdict.kind != Verdict::Kind::Sound;
    for (std::size_t line = 0; line < m_state.lines.size() && !verdict.rest.empty(); ++line)
        nearer = nearer && verdict.terms <= verdictOn(line).terms;
    // Turning 4 = X round is no working. A chain is, and so are false lines.
    const bool worked =
        m_state.tally.right + m_state.tally.misses > 0 || std::ranges::count(m_state.draft, '=') > 1;
    const auto moves = segments() - std::ranges::count(m_problem.lines, Move::Swap, &Line::move);
    m_state.tally.leapt = verdict.rest.empty() && !worked && moves > 1;
    if (nearer)
        attempt(events, m_state.tally.leapt ? TopicId::SolvingWithoutWorking : TopicId::SolvingWithWorking,
                m_state.draft, true);
    m_state.lines.push_back(m_state.draft);
    if (nearer) {
        // The last segment waits for the answer.
        const int reached = std::max(m_state.opened + 1, segments() - verdict.movesLeft);
        m_state.opened = verdict.rest.empty() ? segments() : std::min(reached, segments() - 1);
        succeed(events);
        finishLine(events);
    } else {
        beginLine();
        m_state.remark = Remark::NoNearer;
        events.push_back({Kind::Kept});
    }
    if (verdict.xIsAlone && !nearer)
        m_state.remark = Remark::Simplify;
}

} // namespace numberyard::algebra
