#include "games/squad/rules/coach.h"

#include <algorithm>

namespace numberyard::squad {
namespace {

// What a side's hidden fighters were dealt between them.
Kinds notCrossedOff(const View& view, Side side) {
    const int specials = view.rules == Rules::Classic ? 1 : 0;
    Kinds left{startingMix(view.rules), specials, specials};
    for (const View::Fighter& fighter : view.fighters) {
        if (fighter.side == side && fighter.dealtWeapon)
            --left.armed[*fighter.dealtWeapon];
        else if (fighter.side == side && fighter.role == Role::Trap)
            --left.traps;
    }
    return left;
}

Odds countClassic(const View& view, const View::Fighter& defender) {
    Odds odds{.method = Odds::Method::Counted, .left = notCrossedOff(view, defender.side)};
    const auto unmoved =
        static_cast<int>(std::ranges::count_if(view.fighters, [&](const View::Fighter& each) {
            return each.side == defender.side && !each.role && !each.moved;
        }));
    const int specials = odds.left.flags + odds.left.traps;
    if (defender.moved)
        odds.left = {odds.left.armed};
    else if (unmoved == specials)
        odds.left.armed = {};
    else if (unmoved < odds.left.total())
        odds.method = Odds::Method::TwoSteps;

    odds.cases = odds.left;
    if (odds.method == Odds::Method::TwoSteps) {
        const int columns = odds.left.total() - specials;
        odds.unmoved = unmoved;
        odds.cases.flags *= columns;
        odds.cases.traps *= columns;
        for (const Weapon weapon : weapons)
            odds.cases.armed[weapon] *= unmoved - specials;
    }
    return odds;
}

Odds countMemory(const View& view, const View::Fighter& defender) {
    const Kinds left = defender.repicked ? Kinds{{{1, 1, 1}}} : notCrossedOff(view, defender.side);
    return {.method = defender.repicked ? Odds::Method::FreePick : Odds::Method::Counted,
            .left = left,
            .cases = left,
            .mayBeAbsorbed = std::ranges::none_of(view.fighters, [&](const View::Fighter& each) {
                return each.side == defender.side && each.role == Role::Decoy;
            })};
}

Odds count(const View& view, const View::Fighter& defender) {
    if (view.rules == Rules::Memory)
        return countMemory(view, defender);
    if (!defender.role)
        return countClassic(view, defender);
    Kinds seen;
    ++(defender.weapon ? seen.armed[*defender.weapon] : seen.traps);
    return {.method = Odds::Method::Seen, .left = seen, .cases = seen};
}

} // namespace

int Kinds::total() const {
    return armed[Weapon::Rock] + armed[Weapon::Paper] + armed[Weapon::Scissors] + traps + flags;
}

std::optional<Odds> oddsOf(const View& view, int from, int to) {
    const View::Fighter* attacker = view.at(from);
    const View::Fighter* defender = view.at(to);
    if (!attacker || !defender || view.seat != seatOf(attacker->side) ||
        std::ranges::count(legalMoves(view), Action::move(from, to)) == 0)
        return std::nullopt;
    Odds odds = count(view, *defender);
    odds.weapon = attacker->weapon.value_or(odds.weapon);
    return odds;
}

} // namespace numberyard::squad
