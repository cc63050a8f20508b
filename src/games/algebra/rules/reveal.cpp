#include "games/algebra/rules/round.h"

namespace numberyard::algebra {
namespace {

// Children at one board reach for the same symbol, or for a line that a friend has just finished.
constexpr Millis graceTime = 600;

TopicId topicOf(Move move) {
    switch (move) {
    case Move::Add:
    case Move::Take: return TopicId::UndoingSums;
    case Move::Multiply:
    case Move::MultiplyAndExpand:
    case Move::Divide: return TopicId::UndoingProducts;
    default: return TopicId::Simplifying;
    }
}

bool isDigit(char32_t symbol) {
    return symbol >= U'0' && symbol <= U'9';
}

// The signs and the number of the move itself, such as the − and the 8 of "Take 8 from both sides".
std::u32string symbolsOf(const Line& line) {
    switch (line.move) {
    case Move::Add: return textOf(line.by) + U'+';
    case Move::Take: return textOf(line.by) + U'-';
    case Move::Multiply:
    case Move::MultiplyAndExpand: return textOf(line.by) + U'×';
    case Move::Divide: return textOf(line.by) + U'÷';
    case Move::Expand: return U"×";
    default: return {};
    }
}

} // namespace

void Round::reveal(Action action, Events& events) {
    const std::u32string& text = wanted().text;
    const Bounded<0, 15> symbol{static_cast<int>(rainSymbols.find(action.symbol))};
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] != action.symbol || !isMissing(m_state.marks[index]))
            continue;
        // A number's digits go in order. One that a worm has taken was found in its turn.
        if (index > 0 && isDigit(text[index]) && isDigit(text[index - 1]) &&
            m_state.marks[index - 1] == Mark::Hidden)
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

    const bool justFinished =
        m_state.before.time == m_state.caughtAt &&
        lineOf(m_state.lines.empty() ? "" : m_state.lines.back()).find(action.symbol) != std::u32string::npos;
    if (m_state.tally.time - m_state.caughtAt < graceTime && (symbol == m_state.caught || justFinished))
        return;
    Remark fault = Remark::NotInLine;
    for (std::size_t index = 0; index < text.size() && fault != Remark::OutOfOrder; ++index) {
        if (text[index] == action.symbol)
            fault = isMissing(m_state.marks[index]) ? Remark::OutOfOrder : Remark::NoMoreInLine;
    }
    if (const std::optional<Remark> excuse = excuseFor(action.symbol, fault)) {
        interject(*excuse);
        events.push_back({Kind::Excused});
        return;
    }
    m_state.tried = symbol;
    m_state.remark = fault;
    events.push_back({.kind = Kind::Missed, .symbol = action.symbol});
    miss(events);
}

std::optional<Remark> Round::excuseFor(char32_t symbol, Remark fault) const {
    // A pupil who has 7 × X in mind for 7X has the line right.
    if (symbol == U'×' && !multiplierIn(wanted().text).empty())
        return Remark::UnwrittenTimes;
    // On the way to 7X = 84, the pupil may write 7X + 8 − 8 = 92 − 8.
    const std::u32string move = symbolsOf(wanted());
    const std::u32string above = m_state.lines.empty() ? m_problem.equation : lineOf(m_state.lines.back());
    const auto used = fault == Remark::NoMoreInLine ? std::ranges::count(wanted().text, symbol) : 0;
    if (!move.empty() && (symbol == U'=' || move.find(symbol) != std::u32string::npos ||
                          std::ranges::count(above, symbol) > used))
        return fault == Remark::OutOfOrder ? fault : Remark::DoneInHead;
    return std::nullopt;
}

void Round::uncover(int index, Kind how, Events& events) {
    Mark& mark = m_state.marks.at(static_cast<std::size_t>(index));
    mark = mark == Mark::Stolen ? Mark::WonBack : Mark::Uncovered;
    events.push_back({how, row(), index, wanted().text.at(static_cast<std::size_t>(index))});
    m_state.worms.excite(conditions.pen.spotOf(index));
    if (std::ranges::any_of(m_state.marks, isMissing))
        return;
    const std::string line = notationOf(wanted().text);
    attempt(events, topicOf(wanted().move), line, m_state.tally.misses == m_state.before.misses);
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
