#include "games/photon/rules/forge/fewest.h"

#include "games/photon/rules/forge/shine.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace numberyard::photon::forge {
namespace {

class Seeker {
public:
    Seeker(Layout layout, Quest quest) : m_layout(std::move(layout)), m_quest(std::move(quest)) {
        for (const Stock& stock : m_layout.tray)
            m_left.push_back(stock.count);
        for (const Placed& placed : m_quest.kept)
            place(placed);
        if (m_layout.isSymmetrical())
            addTwins();
    }

    // Tries up to so many more boards.
    std::optional<Answer> goOn(int boards) {
        for (; boards > 0 && !m_verdict; --boards)
            m_choices.empty() ? deepen() : tryNextChoice();
        if (!m_verdict)
            return {};
        return Answer{*m_verdict, m_verdict == Verdict::Solved ? m_board : Board(), m_tried};
    }

private:
    struct Choice {
        Placed placed;
        // How many pieces come before it.
        std::size_t depth = 0;
        // Cells that are to stay empty, so that each set of pieces is tried once.
        Spots settled;
    };

    void place(const Placed& placed) {
        m_board.push_back(placed);
        --m_left[placed.stock];
        m_tracer.put(placed.cell, m_layout.partOf(placed));
    }

    void liftTo(std::size_t depth) {
        for (; m_board.size() > depth; m_board.pop_back()) {
            ++m_left[m_board.back().stock];
            m_tracer.put(m_board.back().cell, m_layout.at(m_board.back().cell));
        }
    }

    // Each twin is needed, so if they win there is no shorter way.
    void addTwins() {
        const auto mirrors = std::ranges::find(m_layout.tray, Part{Kind::Mirror}, &Stock::part);
        Board board = m_board;
        for (const auto& [cell, stance] : missingTwins(m_layout, m_layout.partsWith(m_board)))
            board.push_back({cell, static_cast<int>(mirrors - m_layout.tray.begin()), stance});
        m_board = board;
        m_verdict =
            m_layout.holds(board) && shineOn(m_layout, board).wins ? Verdict::Solved : Verdict::Unsolvable;
    }

    void tryBoard(Spots settled) {
        if (++m_tried > m_quest.budget) {
            m_verdict = Verdict::OverBudget;
            return;
        }
        const Shine& shine = m_tracer.run();
        if (shine.wins)
            m_verdict = Verdict::Solved;
        if (m_board.size() == m_quest.kept.size() + static_cast<std::size_t>(m_allowed)) {
            m_wantedMore = true;
            return;
        }
        for (const int cell : shine.path) {
            if (!settled[cell] && !placedAt(m_board, cell))
                addChoicesAt(cell, settled);
            settled[cell] = true;
        }
    }

    void addChoicesAt(int cell, const Spots& settled) {
        for (int stock = 0; stock < std::ssize(m_left); ++stock) {
            const int stances =
                m_left[stock] > 0 && m_layout.takes(cell, stock) ? m_layout.stocked(stock).stances() : 0;
            for (int stance = 0; stance < stances; ++stance)
                m_choices.push_back({{cell, stock, stance}, m_board.size(), settled});
        }
    }

    void tryNextChoice() {
        const Choice choice = m_choices.back();
        m_choices.pop_back();
        liftTo(choice.depth);
        place(choice.placed);
        tryBoard(choice.settled);
    }

    // Starts again from the kept pieces, with one more allowed.
    void deepen() {
        liftTo(m_quest.kept.size());
        int inTray = 0;
        for (const int left : m_left)
            inTray += left;
        if (!std::exchange(m_wantedMore, false) || ++m_allowed > inTray)
            m_verdict = Verdict::Unsolvable;
        else if (m_allowed > m_quest.most)
            m_verdict = Verdict::NeedsMore;
        else
            tryBoard({});
    }

    Layout m_layout;
    Quest m_quest;
    Tracer m_tracer{m_layout};
    std::vector<int> m_left;
    Board m_board;
    // Those still to try, of every board on the way down. The next is last.
    std::vector<Choice> m_choices;
    int m_allowed = -1;
    int m_tried = 0;
    // Something was left untried for want of pieces.
    bool m_wantedMore = true;
    std::optional<Verdict> m_verdict;
};

} // namespace

Answer fewest(const Layout& layout, const Quest& quest) {
    return finished(seekingFewest(layout, quest));
}

Steps<Answer> seekingFewest(const Layout& layout, const Quest& quest) {
    constexpr int boardsInAStep = 10000;
    return [seeker = std::make_shared<Seeker>(layout, quest)] { return seeker->goOn(boardsInAStep); };
}

} // namespace numberyard::photon::forge
