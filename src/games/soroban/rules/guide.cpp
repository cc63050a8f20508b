#include "games/soroban/rules/guide.h"

#include <algorithm>

namespace numberyard::soroban {
namespace {

using namespace abacus;

Value throughStep(const Step& step, Value beads) {
    for (const Deck deck : decks) {
        if (const int after = activeOn(step.after, step.place, deck);
            after != activeOn(step.before, step.place, deck))
            beads = withActive(beads, step.place, deck, after);
    }
    return beads;
}

Value ontoTheWay(const Move& move, Value beads) {
    for (int place = 0; place < mostRods; ++place) {
        for (const Deck deck : decks) {
            const auto [least, most] =
                std::minmax({activeOn(move.before(), place, deck), activeOn(move.after(), place, deck)});
            beads = withActive(beads, place, deck, std::clamp(activeOn(beads, place, deck), least, most));
        }
    }
    return beads;
}

} // namespace

bool isDone(const Step& step, Value beads) {
    return throughStep(step, beads) == beads;
}

Guide guideFor(const Move& move, Value beads) {
    const Value onWay = ontoTheWay(move, beads);
    const auto next = std::find_if(move.steps.begin(), move.steps.end() - 1,
                                   [onWay](const Step& step) { return !isDone(step, onWay); });
    const bool astray = onWay != beads;
    return {static_cast<int>(next - move.steps.begin()), astray, astray ? onWay : throughStep(*next, beads)};
}

int nearestMove(const std::vector<Move>& moves, Value beads) {
    const auto detour = [beads](const Move& move) {
        return movedBetween(beads, ontoTheWay(move, beads)).count();
    };
    return static_cast<int>(std::ranges::min_element(moves, {}, detour) - moves.begin());
}

} // namespace numberyard::soroban
