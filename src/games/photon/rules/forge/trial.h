#pragma once

#include "games/photon/rules/forge/shine.h"
#include "games/photon/rules/forge/worlds.h"
#include "games/photon/rules/round.h"

namespace numberyard::photon::forge {

struct Move {
    enum class Kind : std::uint8_t {
        // Of the tray's stock `at`.
        Hold,
        // The next three are of the cell `at`.
        Tap,
        Plot,
        // A held piece goes on to `to`. It counts only when it is dropped.
        Slide,
        Drop,
        Undo,
        Redo,
        Clear,
        Hint,
        Fire,
    };

    Kind kind = Kind::Tap;
    int at = 0;
    int to = 0;
};

// Why the last move did nothing, or what the hint is.
enum class Remark : std::uint8_t {
    None,
    UseNumbers,
    OffTheLight,
    Taken,
    TrayEmpty,
    NestOnly,
    NothingPlaced,
    Place,
    Turn,
    Remove,
    Fire,
};

struct Progress {
    Puzzle puzzle;
    History<Board> boards = {};
    // The stock that a tap places, and whether it has only just been chosen, and so replaces a piece.
    int held = 0;
    bool fresh = false;
    Millis time = 0;
    // A blind level's lasers are on.
    bool fired = false;
    // Firings that did not win, and coordinates that missed the light.
    int misses = 0;
    // Times that par's worth of pieces gave a crystal the wrong light. More than par of them are one miss.
    int tries = 0;
    // -1 for any number.
    int hintsLeft = -1;
    bool hinted = false;
    // What the hints lead to. It is kept while they are followed, so that they cannot go round in circles.
    Board goal = {};
    int hintCell = -1;
    bool strayed = true;

    bool operator==(const Progress&) const = default;

    static void fields(auto& self, auto&& field) {
        field("puzzle", self.puzzle);
        field("boards", self.boards);
        field("held", self.held);
        field("fresh", self.fresh);
        field("time", self.time);
        field("fired", self.fired);
        field("misses", self.misses);
        field("tries", self.tries);
        field("hintsLeft", self.hintsLeft);
        field("hinted", self.hinted);
        field("goal", self.goal);
        field("hintCell", self.hintCell);
        field("strayed", self.strayed);
    }
};

// One level with a tray, in play.
class Trial {
public:
    // An empty bench.
    Trial() = default;
    // Starts or resumes. Empty if the state is unsound.
    static std::optional<Trial> from(const Progress& state);

    Events apply(Move move);
    void step() { m_state.time += m_won ? 0 : stepMs; }

    [[nodiscard]] const Progress& state() const { return m_state; }
    [[nodiscard]] const Layout& layout() const { return m_layout; }
    // With any that are being dragged where they are now.
    [[nodiscard]] const Board& board() const { return m_board; }
    // There is none while the lasers are off.
    [[nodiscard]] const Shine& shine() const { return m_shine; }
    [[nodiscard]] bool isWon() const { return m_won; }
    // As they would be if the level were won now.
    [[nodiscard]] int stars() const;
    [[nodiscard]] Remark remark() const;
    // Light that has reached a crystal and not woken it, or null.
    [[nodiscard]] const Touch* mismatch() const;
    // The cell of coordinates that have just missed, or -1.
    [[nodiscard]] int missedCell() const { return m_missedCell; }
    // What the hinted cell should hold, or null.
    [[nodiscard]] const Placed* hintedPiece() const { return placedAt(m_state.goal, m_state.hintCell); }

private:
    Event act(Move move);
    Event refuse(Remark remark);
    Event tap(int cell);
    Event put(int cell);
    Event plot(int cell);
    Event slide(int from, int to);
    Event fire();
    Event hint();
    void light();
    void settle(const Board& before);

    Progress m_state;
    Layout m_layout;
    Board m_board;
    Shine m_shine;
    bool m_won = false;
    Remark m_remark = Remark::None;
    int m_missedCell = -1;
};

} // namespace numberyard::photon::forge
