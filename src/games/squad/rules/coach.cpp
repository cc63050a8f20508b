#include "games/squad/rules/coach.h"

#include <algorithm>
#include <numeric>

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
    if (defender.moved) {
        odds.cases = odds.left = {odds.left.armed};
        return odds;
    }
    const auto isAtBack = [&](const View::Fighter& each) {
        return view.board.advanceOf(each.side, each.square) == 0;
    };
    int unmoved = 0;
    for (const View::Fighter& each : view.fighters) {
        const bool unknown = each.side == defender.side && !each.role && !each.moved;
        unmoved += unknown ? 1 : 0;
        odds.unmoved += unknown && isAtBack(each) ? 1 : 0;
    }
    odds.method = isAtBack(defender) ? Odds::Method::BackRow : Odds::Method::FrontRow;

    // A case is a place for the flag, a place for the trap, and a weapon for the defender.
    const int flagsHere = isAtBack(defender) ? 1 : 0;
    const int flagsElsewhere = odds.unmoved - flagsHere;
    const int trapPlaces = odds.left.traps > 0 ? std::max(1, unmoved - 1) : 1;
    const int weaponsLeft = std::max(1, Kinds{odds.left.armed}.total());
    const int flags = flagsHere * trapPlaces * weaponsLeft;
    const int traps = flagsElsewhere * odds.left.traps * weaponsLeft;
    PerWeapon<int> armed;
    int common = std::gcd(flags, traps);
    for (const Weapon weapon : weapons) {
        armed[weapon] = flagsElsewhere * (trapPlaces - odds.left.traps) * odds.left.armed[weapon];
        common = std::gcd(common, armed[weapon]);
    }
    common = std::max(1, common);
    odds.cases = {.traps = traps / common, .flags = flags / common};
    for (const Weapon weapon : weapons)
        odds.cases.armed[weapon] = armed[weapon] / common;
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

std::optional<Odds> oddsOfDefence(const View& view, int from, int to) {
    const View::Fighter* attacker = view.at(from);
    const View::Fighter* defender = view.at(to);
    if (!attacker || !defender || view.seat != seatOf(defender->side) || !defender->weapon)
        return std::nullopt;
    // By attacking, it shows that it can move.
    View::Fighter moving = *attacker;
    moving.moved = true;
    Odds odds = count(view, moving);
    odds.weapon = *defender->weapon;
    odds.mayBeAbsorbed = false;
    return odds;
}

} // namespace numberyard::squad
