#include "games/squad/rules/search.h"

#include <algorithm>

namespace numberyard::squad {
namespace {

constexpr int deepest = 12;
// Beyond any value.
constexpr double unbounded = 2;
// Each move ahead counts a little less, so that a win is taken now and a loss put off.
constexpr double patience = 0.999;

struct Step {
    Squares from = 0;
    Squares to = 0;

    bool operator==(const Step&) const = default;
};

// The values that can still change the choice. We raise `low`, and they lower `high`.
struct Window {
    double low = -unbounded;
    double high = unbounded;
};

std::optional<double> finalValue(const Position& position) {
    if (!position.ourMovers())
        return -1;
    if (!position.theirMovers())
        return 1;
    if (position.quietMovesLeft > 0)
        return std::nullopt;
    if (position.lastAttacker == Position::Party::Nobody)
        return 0;
    return position.lastAttacker == Position::Party::Us ? 1 : -1;
}

// Until one settles the matter: `first` if it is legal, then attacks, then steps.
void tryMoves(const Position& position, Step first, auto&& settles) {
    const Squares movers = position.ourTurn ? position.ourMovers() : position.theirMovers();
    const Squares enemies = position.ourTurn ? position.theirs : position.ours;
    if ((first.from & movers) && (first.to & (enemies | position.vacant())) && settles(first))
        return;
    for (const Squares targets : {enemies, position.vacant()}) {
        for (Squares from = movers & around(targets); from; from ^= firstOf(from)) {
            for (Squares to = around(firstOf(from)) & targets; to; to ^= firstOf(to)) {
                if (const Step step{firstOf(from), firstOf(to)}; step != first && settles(step))
                    return;
            }
        }
    }
}

class Search {
public:
    Search(const Weights& weights, int budget) : m_weights(weights), m_left(budget) {}

    // Values found from then on mean nothing, except at depth 1.
    [[nodiscard]] bool isSpent() const { return m_left < 0; }

    double valueOfMove(const Position& position, Step step, int depth, Window window) {
        window = {window.low / patience, window.high / patience};
        if (step.to & (position.ours | position.theirs))
            return patience * valueOfAttack(branchesOf(position, step.from, step.to), depth, window);
        return patience * valueOf(position.afterStep(step.from, step.to), depth - 1, window);
    }

private:
    // Ballard's Star1: stop once the branches that remain cannot bring the average into the window.
    double valueOfAttack(const Branches& attack, int depth, Window window) {
        // A blind attack has many ends, so each is searched a round less deep.
        const int depthAfter = std::max(0, depth - (attack.branches.size() > 2 ? 3 : 1));
        double sum = attack.won - attack.lost;
        double rest = 1 - attack.won - attack.lost;
        for (const auto& [chance, position] : attack.branches) {
            rest -= chance;
            const Window needed{(window.low - sum - rest) / chance, (window.high - sum + rest) / chance};
            const double value = valueOf(position, depthAfter, needed);
            sum += chance * value;
            if (value <= needed.low)
                return std::min(sum + rest, window.low);
            if (value >= needed.high)
                return std::max(sum - rest, window.high);
        }
        return sum;
    }

    double valueOf(const Position& position, int depth, Window window) {
        --m_left;
        if (const std::optional<double> value = finalValue(position))
            return *value;
        if (depth == 0 || isSpent())
            return evaluate(position, m_weights);

        // A side with no move has lost.
        double best = position.ourTurn ? -1 : 1;
        Step& killer = m_killers[depth][position.ourTurn ? 0 : 1];
        tryMoves(position, killer, [&](Step step) {
            const double value = valueOfMove(position, step, depth, window);
            if (position.ourTurn ? value > best : value < best) {
                best = value;
                killer = step;
            }
            if (position.ourTurn)
                window.low = std::max(window.low, best);
            else
                window.high = std::min(window.high, best);
            return window.low >= window.high;
        });
        return best;
    }

    Weights m_weights;
    int m_left;
    // The last best move of each side at each depth, which is tried first.
    std::array<std::array<Step, 2>, deepest> m_killers = {};
};

} // namespace

Action bestMove(const Observations& observations, const Weights& weights, int budget, Random& random) {
    const Board& board = observations.view.board;
    const Position position = Position::from(observations);
    std::vector<Action> moves = legalMoves(observations.view);
    for (int index = 1; index < std::ssize(moves); ++index)
        std::swap(moves[index], moves[random.between(0, index)]);

    // The best move so far is kept in front, so a round that is cut short still counts.
    Search search(weights, budget);
    for (int depth = 1; depth == 1 || (depth <= deepest && !search.isSpent()); ++depth) {
        Window window;
        for (auto move = moves.begin(); move != moves.end(); ++move) {
            const Step step{squareAt(board, move->from), squareAt(board, move->to)};
            const double value = search.valueOfMove(position, step, depth, window);
            if (depth > 1 && search.isSpent())
                break;
            if (value > window.low) {
                window.low = value;
                std::rotate(moves.begin(), move, move + 1);
            }
        }
    }
    return moves.front();
}

} // namespace numberyard::squad
