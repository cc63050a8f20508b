#include "games/photon/rules/forge/trial.h"

#include "games/photon/rules/forge/fewest.h"

#include <algorithm>
#include <utility>

namespace numberyard::photon::forge {
namespace {

// Small enough that a hint needs no worker.
constexpr int boardsPerTry = 4000;

Board without(Board board, int cell) {
    std::erase_if(board, [cell](const Placed& placed) { return placed.cell == cell; });
    return board;
}

bool has(const Board& board, const Placed& placed) {
    return std::ranges::count(board, placed) > 0;
}

// A way to win that keeps the pupil's earliest pieces, with at most one more than par.
Board goalFrom(const Layout& layout, Board kept, const Board& answer) {
    for (; !std::ranges::all_of(kept, [&](const Placed& placed) { return has(answer, placed); });
         kept.pop_back()) {
        const auto spare = static_cast<int>(std::ssize(answer) + 1 - std::ssize(kept));
        if (const Answer found = fewest(layout, {kept, spare, boardsPerTry});
            found.verdict == Verdict::Solved)
            return found.board;
    }
    return answer;
}

// Strays come first, since the goal may need them elsewhere. -1 if the board is the goal.
int firstDifference(const Layout& layout, const Board& board, const Board& goal) {
    for (const Placed& placed : board) {
        if (const Placed* wanted = placedAt(goal, placed.cell); !wanted || wanted->stock != placed.stock)
            return placed.cell;
    }
    std::vector<int> cells = shineOn(layout, goal).path;
    for (const Placed& wanted : goal)
        cells.push_back(wanted.cell);
    const auto found = std::ranges::find_if(cells, [&](int cell) {
        const Placed* wanted = placedAt(goal, cell);
        return wanted && !has(board, *wanted);
    });
    return found == cells.end() ? -1 : *found;
}

} // namespace

std::optional<Trial> Trial::from(const Progress& state) {
    const std::optional<Layout> layout = Layout::fromText(state.puzzle.text);
    if (!layout)
        return std::nullopt;
    const auto holds = [&](const Board& board) { return layout->holds(board); };
    const auto wins = [&](const Board& board) { return holds(board) && shineOn(*layout, board).wins; };
    if (!state.boards.isSound() || !std::ranges::all_of(state.boards.steps, holds) ||
        !wins(state.puzzle.answer) || wins({}) || !(state.strayed ? holds(state.goal) : wins(state.goal)) ||
        state.held < 0 || state.held >= std::ssize(layout->tray) ||
        (state.hintCell != -1 && !layout->contains(state.hintCell)))
        return std::nullopt;
    Trial trial;
    trial.m_state = state;
    trial.m_layout = *layout;
    trial.m_board = state.boards.now();
    trial.light();
    trial.m_won = trial.m_shine.wins;
    return trial;
}

Events Trial::apply(Move move) {
    if (m_won)
        return {};
    m_remark = Remark::None;
    m_missedCell = -1;
    const Board before = m_state.boards.now();
    if (move.kind == Move::Kind::Drop && m_board == before)
        return {};
    const Spots wokenBefore = m_shine.woken;
    Events events{act(move)};
    m_state.fired = m_state.fired && m_board == before;
    light();
    if ((m_shine.woken & ~wokenBefore).any() && events.front() != Event::Darkened)
        events.push_back(Event::Lit);
    else if ((wokenBefore & ~m_shine.woken).any())
        events.push_back(Event::Darkened);
    const bool tried = events.front() == Event::Placed && !m_layout.isBlind() &&
                       std::ssize(m_board) >= m_state.puzzle.par() && mismatch();
    if (tried && !m_state.hinted && m_state.tries++ == m_state.puzzle.par())
        ++m_state.misses;
    if (move.kind != Move::Kind::Slide)
        settle(before);
    if (m_won)
        events.push_back(Event::Won);
    return events;
}

Event Trial::act(Move move) {
    History<Board>& boards = m_state.boards;
    switch (move.kind) {
    case Move::Kind::Hold:
        if (move.at < 0 || move.at >= std::ssize(m_layout.tray) || m_layout.leftOf(move.at, m_board) == 0)
            return Event::Refused;
        m_state.held = move.at;
        m_state.fresh = true;
        return Event::Turned;
    case Move::Kind::Tap: return tap(move.at);
    case Move::Kind::Plot: return plot(move.at);
    case Move::Kind::Slide: return slide(move.at, move.to);
    case Move::Kind::Drop: return Event::Placed;
    case Move::Kind::Undo:
    case Move::Kind::Redo: {
        const bool went = move.kind == Move::Kind::Undo ? boards.undo() : boards.redo();
        m_board = boards.now();
        return went ? Event::Turned : Event::Refused;
    }
    case Move::Kind::Clear: return std::exchange(m_board, {}).empty() ? Event::Refused : Event::Removed;
    case Move::Kind::Hint: return hint();
    case Move::Kind::Fire: break;
    }
    return fire();
}

Event Trial::refuse(Remark remark) {
    m_remark = remark;
    return Event::Refused;
}

Event Trial::tap(int cell) {
    const bool fresh = std::exchange(m_state.fresh, false);
    const auto piece = std::ranges::find(m_board, cell, &Placed::cell);
    if (piece == m_board.end())
        return m_layout.isPlotted() ? refuse(Remark::UseNumbers) : put(cell);
    if (fresh && piece->stock != m_state.held && m_layout.takes(cell, m_state.held) &&
        m_layout.leftOf(m_state.held, m_board) > 0) {
        *piece = {cell, m_state.held};
        return Event::Placed;
    }
    if (++piece->stance < m_layout.stocked(piece->stock).stances())
        return Event::Turned;
    m_state.held = piece->stock;
    m_board.erase(piece);
    return Event::Removed;
}

Event Trial::put(int cell) {
    const auto stocks = static_cast<int>(m_layout.tray.size());
    bool fits = false;
    for (int ahead = 0; ahead < stocks; ++ahead) {
        const int stock = (m_state.held + ahead) % stocks;
        fits = fits || m_layout.takes(cell, stock);
        if (m_layout.takes(cell, stock) && m_layout.leftOf(stock, m_board) > 0) {
            m_board.push_back({cell, stock});
            return Event::Placed;
        }
    }
    if (!fits)
        return refuse(m_layout.contains(cell) && m_layout.at(cell).kind == Kind::Empty ? Remark::NestOnly
                                                                                       : Remark::None);
    // With only one piece, there is no doubt which is meant.
    if (m_board.size() != 1 || !m_layout.takes(cell, m_board.front().stock))
        return refuse(Remark::TrayEmpty);
    m_board.front().cell = cell;
    return Event::Moved;
}

Event Trial::plot(int cell) {
    if (!m_layout.isPlotted() || !m_layout.contains(cell))
        return Event::Refused;
    if (placedAt(m_board, cell))
        return tap(cell);
    const bool empty = m_layout.at(cell).kind == Kind::Empty;
    if (empty && m_shine.lit[cell])
        return put(cell);
    ++m_state.misses;
    m_missedCell = cell;
    m_remark = empty ? Remark::OffTheLight : Remark::Taken;
    return Event::Darkened;
}

Event Trial::slide(int from, int to) {
    const auto piece = std::ranges::find(m_board, from, &Placed::cell);
    if (m_layout.isPlotted() || piece == m_board.end() || !m_layout.takes(to, piece->stock) ||
        placedAt(m_board, to))
        return Event::Refused;
    piece->cell = to;
    return Event::Moved;
}

Event Trial::fire() {
    if (!m_layout.isBlind() || m_state.fired || m_board != m_state.boards.now())
        return Event::Refused;
    if (m_board.empty())
        return refuse(Remark::NothingPlaced);
    m_state.fired = true;
    if (shineOn(m_layout, m_board).wins)
        return Event::Placed;
    ++m_state.misses;
    return Event::Darkened;
}

Event Trial::hint() {
    // One that is still showing is not charged for again.
    if (m_state.hintCell < 0) {
        if (m_state.hintsLeft == 0)
            return Event::Refused;
        if (std::exchange(m_state.strayed, false))
            m_state.goal = goalFrom(m_layout, m_board, m_state.puzzle.answer);
        m_state.hintCell = firstDifference(m_layout, m_board, m_state.goal);
        m_state.hinted = true;
        m_state.hintsLeft -= m_state.hintsLeft > 0 && m_state.hintCell >= 0 ? 1 : 0;
    }
    m_state.fresh = false;
    if (m_state.hintCell < 0)
        m_remark = Remark::Fire;
    return Event::Hinted;
}

void Trial::light() {
    m_shine = m_layout.isBlind() && !m_state.fired ? Shine() : shineOn(m_layout, m_board);
}

void Trial::settle(const Board& before) {
    m_state.boards.push(m_board);
    m_won = m_shine.wins;
    int& hinted = m_state.hintCell;
    m_state.strayed = m_state.strayed || without(before, hinted) != without(m_board, hinted);
    const Placed* wanted = hintedPiece();
    const bool empty = !placedAt(m_board, hinted);
    const bool lacking = wanted && m_layout.leftOf(wanted->stock, m_board) == 0;
    // A point that the light has left would be a miss to name.
    const bool stale = m_layout.isPlotted() && m_state.strayed;
    if (m_won || stale || (empty && (!wanted || lacking)) || (wanted && has(m_board, *wanted)))
        hinted = -1;
    else if (wanted && empty && !m_state.fresh)
        m_state.held = wanted->stock;
    for (std::size_t tried = 0; tried < m_layout.tray.size() && m_layout.leftOf(m_state.held, m_board) == 0;
         ++tried)
        m_state.held = (m_state.held + 1) % static_cast<int>(m_layout.tray.size());
}

int Trial::stars() const {
    const bool overPar = std::ssize(m_board) > m_state.puzzle.par();
    return std::max(1, 3 - (overPar || m_state.hinted ? 1 : 0) - m_state.misses);
}

const Touch* Trial::mismatch() const {
    const auto found = std::ranges::find_if(
        m_shine.touches, [this](const Touch& touch) { return !m_shine.woken[touch.cell]; });
    return found == m_shine.touches.end() ? nullptr : &*found;
}

Remark Trial::remark() const {
    if (m_remark != Remark::None || m_state.hintCell < 0)
        return m_remark;
    const Placed* standing = placedAt(m_board, m_state.hintCell);
    const Placed* wanted = hintedPiece();
    if (!standing)
        return Remark::Place;
    return wanted && wanted->stock == standing->stock ? Remark::Turn : Remark::Remove;
}

} // namespace numberyard::photon::forge
