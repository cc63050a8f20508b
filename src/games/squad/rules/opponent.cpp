#include "games/squad/rules/opponent.h"

#include "games/squad/rules/line_up.h"
#include "games/squad/rules/search.h"

#include <algorithm>

namespace numberyard::squad {
namespace {

// For how many moves, of both sides, a duel stays in mind.
constexpr int easyMemory = 2;
constexpr int mediumMemory = 12;

// In positions.
constexpr int hardBudget = 20000;

// Tuned on Classic, against itself and Medium, by simultaneous perturbation (SPSA), then rounded.
constexpr Weights hardWeights{.matchUp = 0.9,
                              .variety = 0.2,
                              .ourSecret = 0.2,
                              .theirSecret = 0.12,
                              .ourStrike = 0.15,
                              .theirStrike = 0.6,
                              .avenger = 0.05,
                              .guard = 0.2,
                              .gap = 0.2,
                              .prey = {1.1, 0.7},
                              .predator = {0.2, 0.4},
                              .threat = {12, 0.3},
                              .risk = {3, 0.3},
                              .suspect = {1.6, 0.85},
                              .likelySuspect = {1.5, 0.45},
                              .boldness = 1.4,
                              .crowd = 0.8,
                              .clock = 0.3,
                              .contentToWait = 0.5};

template <typename List>
auto anyOf(const List& list, Random& random) {
    return list[random.between(0, static_cast<int>(list.size()) - 1)];
}

// Medium keeps track of the enemies that began in the front row, and of recent duels. Classic leaves
// nothing to forget.
Observations partlyForgotten(Observations observations) {
    const View& view = observations.view;
    std::erase_if(observations.sightings, [&](const Sighting& sighting) {
        // Ids run along the four home rows from the top.
        const int homeRow = sighting.fighter / view.board.columns;
        const bool frontRow = homeRow == 1 || homeRow == 2;
        return view.rules == Rules::Memory && !frontRow &&
               (sighting.move == 0 || sighting.move <= view.moves - mediumMemory);
    });
    return observations;
}

std::optional<Weapon> freshInMind(const Observations& observations, const View::Fighter& fighter) {
    std::optional<Weapon> weapon = fighter.weapon;
    for (const Sighting& sighting : observations.sightings) {
        if (sighting.fighter == fighter.id &&
            sighting.move > std::max(0, observations.view.moves - easyMemory))
            weapon = sighting.weapon;
    }
    return weapon;
}

// Easy looks at no reply. It heads for the nearest enemy and attacks what it meets.
double eagernessFor(const Action& move, const Observations& observations) {
    const View& view = observations.view;
    const View::Fighter& mover = *view.at(move.from);
    const double shyness = mover.role == Role::Flag ? 0.1 : 1;
    if (const View::Fighter* target = view.at(move.to)) {
        const std::optional<Weapon> weapon = freshInMind(observations, *target);
        const bool hopeless = weapon ? mover.weapon == loserTo(*weapon) : target->role == Role::Trap;
        return shyness * (hopeless ? 2 : 30);
    }
    const auto gapFrom = [&](int square) {
        int gap = view.board.squares();
        for (const View::Fighter& enemy : view.fighters) {
            if (enemy.alive && enemy.side != mover.side && enemy.role != Role::Trap)
                gap = std::min(gap, view.board.distance(square, enemy.square));
        }
        return gap;
    };
    return shyness * (gapFrom(move.to) < gapFrom(move.from) ? 6 : 1);
}

Action eagerMove(const Observations& observations, Random& random) {
    const std::vector<Action> moves = legalMoves(observations.view);
    std::vector<double> weights(moves.size());
    std::ranges::transform(moves, weights.begin(),
                           [&](const Action& move) { return eagernessFor(move, observations); });
    return moves[random.weighted(weights)];
}

} // namespace

Action choose(Level level, const Observations& observations, Random random) {
    const View& view = observations.view;
    const Side side = view.seat == Seat::Red ? Side::Red : Side::Blue;
    // Any habit here could be learnt and beaten.
    if (view.phase == Phase::Tie)
        return Action::pick(side, anyOf(weapons, random));
    if (view.phase == Phase::SetUp && level == Level::Hard && view.rules == Rules::Classic)
        return carefulLineUp(view, side, random);
    if (view.phase == Phase::SetUp && level >= Level::Medium)
        return plainLineUp(view, side);
    if (view.phase != Phase::Moving || view.turn != side)
        return Action::ready(side);
    switch (level) {
    case Level::Random: return anyOf(legalMoves(view), random);
    case Level::Easy: return eagerMove(observations, random);
    case Level::Medium: return bestMove(partlyForgotten(observations), Weights{}, 0, random);
    case Level::Hard: break;
    }
    return bestMove(observations, hardWeights, hardBudget, random);
}

} // namespace numberyard::squad
