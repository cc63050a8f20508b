#include "games/algebra/rules/round.h"

namespace numberyard::algebra {
namespace {

// Children at one board reach for the same symbol, or for a line that a friend has just finished.
constexpr Millis graceTime = 600;

Skill skillOf(Move move) {
    switch (move) {
    case Move::Add:
    case Move::Take: return Skill::UndoingSums;
    case Move::Multiply:
    case Move::MultiplyAndExpand:
    case Move::Divide: return Skill::UndoingProducts;
    default: return Skill::Simplifying;
    }
}

} // namespace

void Round::reveal(Action action, Events& events) {
    const std::u32string& text = wanted().text;
    const Bounded<0, 15> symbol{static_cast<int>(rainSymbols.find(action.symbol))};
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] != action.symbol || !isMissing(m_state.marks[index]))
            continue;
        m_state.rain.take(action.id);
        m_state.caught = symbol;
        m_state.caughtAt = m_state.tally.time;
        ++m_state.tally.caught;
        if (m_state.remark != Remark::Explanation && m_state.remark != Remark::Raid)
            m_state.remark = Remark::None;
        succeed(events);
        uncover(static_cast<int>(index), Kind::Caught, events);
        return;
    }

    // A pupil who has 7 × X in mind for 7X has the line right.
    if (action.symbol == U'×' && !multiplierIn(text).empty()) {
        interject(Remark::UnwrittenTimes);
        events.push_back({Kind::Excused});
        return;
    }

    const bool justFinished =
        m_state.before.time == m_state.caughtAt &&
        lineOf(m_state.lines.empty() ? "" : m_state.lines.back()).find(action.symbol) != std::u32string::npos;
    if (m_state.tally.time - m_state.caughtAt < graceTime && (symbol == m_state.caught || justFinished))
        return;
    m_state.tried = symbol;
    m_state.remark =
        text.find(action.symbol) == std::u32string::npos ? Remark::NotInLine : Remark::NoMoreInLine;
    events.push_back({.kind = Kind::Missed, .symbol = action.symbol});
    miss(events);
}

void Round::uncover(int index, Kind how, Events& events) {
    Mark& mark = m_state.marks.at(static_cast<std::size_t>(index));
    mark = mark == Mark::Stolen ? Mark::WonBack : Mark::Uncovered;
    events.push_back({how, row(), index, wanted().text.at(static_cast<std::size_t>(index))});
    m_state.worms.excite(conditions.pen.spotOf(index));
    if (std::ranges::any_of(m_state.marks, isMissing))
        return;
    const std::string line = notationOf(wanted().text);
    attempt(events, skillOf(wanted().move), line, m_state.tally.misses == m_state.before.misses);
    m_state.lines.push_back(line);
    ++m_state.opened;
    finishLine(events);
}

void Round::giveHidden(Events& events) {
    ++m_state.tally.given;
    uncover(static_cast<int>(std::ranges::find_if(m_state.marks, isMissing) - m_state.marks.begin()),
            Kind::Given, events);
}

} // namespace numberyard::algebra
