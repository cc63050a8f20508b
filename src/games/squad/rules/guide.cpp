#include "games/squad/rules/guide.h"

#include <algorithm>
#include <tuple>

namespace numberyard::squad {
namespace {

Weapon lastSeenOf(const Observations& observations, int fighter) {
    Weapon weapon = Weapon::Rock;
    for (const Sighting& sighting : observations.sightings)
        weapon = sighting.fighter == fighter ? sighting.weapon : weapon;
    return weapon;
}

bool hasFought(const Observations& observations, int fighter) {
    return std::ranges::any_of(observations.sightings, [fighter](const Sighting& each) {
        return each.fighter == fighter && each.move > 0;
    });
}

// How many steps each square is from that one, by way of empty squares.
std::vector<int> stepsFrom(const View& view, int start) {
    const int squares = view.board.squares();
    std::vector<int> steps(static_cast<std::size_t>(squares), squares);
    steps[start] = 0;
    for (int reached = 0; reached < squares; ++reached) {
        for (int square = 0; square < squares; ++square) {
            for (int next = 0; next < squares && steps[square] == reached; ++next) {
                if (view.board.distance(square, next) == 1 && !view.at(next))
                    steps[next] = std::min(steps[next], reached + 1);
            }
        }
    }
    return steps;
}

// Lower is better. The flag stays out of it while another can do as well.
int rankOf(const View::Fighter& mine, Weapon theirs, bool wantsATie) {
    const int flag = mine.role == Role::Flag ? 1 : 0;
    if (mine.weapon == theirs)
        return wantsATie && flag == 0 ? 0 : 3 + flag;
    return mine.weapon == winnerAgainst(theirs) ? 1 + flag : 5;
}

} // namespace

std::optional<Suggestion> suggestionFor(const Observations& observations) {
    const View& view = observations.view;
    const bool wantsATie = view.tally.ties == 0 && view.tally.duelsWon[Side::Red] > 0;
    std::optional<Suggestion> best;
    std::tuple<bool, int, int> least;
    for (const View::Fighter& enemy : view.fighters) {
        if (!enemy.alive || enemy.side == Side::Red || view.turn != Side::Red)
            continue;
        const std::vector<int> steps = stepsFrom(view, enemy.square);
        const Weapon theirs = lastSeenOf(observations, enemy.id);
        for (const Action& move : legalMoves(view)) {
            const View::Fighter& mine = *view.at(move.from);
            const std::tuple cost(steps[move.to] == view.board.squares(),
                                  rankOf(mine, theirs, wantsATie && !hasFought(observations, mine.id)),
                                  steps[move.to]);
            if (best && cost >= least)
                continue;
            least = cost;
            const auto attack = mine.weapon == theirs ? Suggestion::Aim::Tie : Suggestion::Aim::Win;
            best = {move, move.to == enemy.square ? attack : Suggestion::Aim::Step};
        }
    }
    return best;
}

Action gentleAction(const View& view) {
    if (view.phase == Phase::Tie)
        return Action::pick(Side::Blue, Weapon::Rock);
    for (const Action& move : legalMoves(view)) {
        if (!view.at(move.from)->moved && move.to == move.from + view.board.columns && !view.at(move.to))
            return move;
    }
    return Action::pass();
}

} // namespace numberyard::squad
