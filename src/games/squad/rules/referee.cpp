#include "games/squad/rules/referee.h"

#include "games/squad/rules/deal.h"

#include <algorithm>

namespace numberyard::squad {
namespace {

using Kind = Action::Kind;

bool isLegal(const State& state, const Action& action) {
    const bool awaited = state.awaited[action.side];
    const bool arranging = awaited && state.phase == Phase::SetUp;
    const bool placing = arranging && state.board.isHome(action.side, action.to);
    switch (action.kind) {
    case Kind::Ready: return arranging || (awaited && state.phase == Phase::Reveal);
    case Kind::PlaceFlag: return placing;
    case Kind::PlaceTrap: return placing && state.rules == Rules::Classic;
    case Kind::PlaceDecoy: return placing && state.rules == Rules::Memory;
    case Kind::Reshuffle: return arranging && state.rules == Rules::Classic;
    case Kind::Pass: return state.phase == Phase::Moving;
    case Kind::Pick: return awaited && state.phase == Phase::Tie;
    case Kind::Move: break;
    }
    return std::ranges::count(legalMoves(state.openView()), Action::move(action.from, action.to)) > 0;
}

void openTurn(State& state, Side side) {
    state.phase = Phase::Moving;
    state.turn = side;
    state.awaited = {};
    state.awaited[side] = true;
}

bool isAnyoneAwaited(const State& state) {
    return state.awaited[Side::Red] || state.awaited[Side::Blue];
}

std::optional<Result> resultAfterLoss(const State& state, const State::Fighter& fallen) {
    if (fallen.role == Role::Flag)
        return Result{enemyOf(fallen.side), Ending::Flag};
    // Only a side's own flag and trap can shut it in. They never leave, so there is no need to wait a turn.
    if (movesOf(state.openView(), fallen.side).empty())
        return Result{enemyOf(fallen.side), Ending::CannotMove};
    return std::nullopt;
}

Events endTurn(State& state, const Event& event, std::optional<int> fallen = {}) {
    ++state.moves;
    state.quietMovesLeft = fallen ? quietLimit : state.quietMovesLeft - 1;
    if (fallen)
        state.result = resultAfterLoss(state, state.fighters[*fallen]);
    else if (state.quietMovesLeft == 0)
        state.result = Result{state.lastAttacker, Ending::Quiet};
    if (!state.result) {
        openTurn(state, enemyOf(state.turn));
        return {event};
    }
    state.phase = Phase::Over;
    state.awaited = {};
    return {event, *state.result};
}

Outcome outcomeOf(Weapon attack, const State::Fighter& defender) {
    if (!defender.weapon)
        return defender.role == Role::Trap ? Outcome::Trapped : Outcome::FlagTaken;
    if (attack == *defender.weapon)
        return Outcome::Tie;
    if (beats(*defender.weapon, attack))
        return Outcome::DefenderWon;
    return defender.role == Role::Decoy && !defender.exposed ? Outcome::Absorbed : Outcome::AttackerWon;
}

Events fight(State& state, int attackerId, int defenderId) {
    State::Fighter& attacker = state.fighters[attackerId];
    State::Fighter& defender = state.fighters[defenderId];
    // Whatever can move is armed.
    const Weapon attack = attacker.weapon.value_or(Weapon::Rock);
    Duel duel{.attacker = attackerId,
              .defender = defenderId,
              .from = attacker.square,
              .to = defender.square,
              .attackerWeapon = attack,
              .defenderWeapon = defender.weapon,
              .outcome = outcomeOf(attack, defender)};
    attacker.duelled = defender.duelled = true;
    state.lastAttacker = attacker.side;
    state.tie.reset();

    if (duel.outcome == Outcome::Tie) {
        ++state.tally.ties;
        state.phase = Phase::Tie;
        state.tie = duel;
        state.awaited = {{true, true}};
        return {duel};
    }
    if (duel.outcome == Outcome::Absorbed || duel.outcome == Outcome::Trapped)
        defender.exposed = true;
    if (const std::optional<int> fallen = duel.fallen()) {
        State::Fighter& loser = state.fighters[*fallen];
        loser.alive = false;
        duel.fallenRole = loser.role;
        ++state.tally.duelsWon[enemyOf(loser.side)];
    } else {
        ++state.tally.absorbs;
    }
    if (!defender.alive) {
        attacker.square = duel.to;
        attacker.moved = true;
    }
    return endTurn(state, duel, duel.fallen());
}

Events move(State& state, int from, int to) {
    const int id = state.idAt(from);
    if (const int defender = state.idAt(to); defender >= 0)
        return fight(state, id, defender);
    state.fighters[id].square = to;
    state.fighters[id].moved = true;
    return endTurn(state, Moved{id, from, to});
}

Events pick(State& state, Side side, Weapon weapon) {
    state.picks[side] = weapon;
    state.awaited[side] = false;
    Events events{Acted{Acted::Kind::Picked, side}};
    if (isAnyoneAwaited(state) || !state.tie)
        return events;
    const Duel tie = *state.tie;
    for (const int id : {tie.attacker, tie.defender}) {
        State::Fighter& fighter = state.fighters[id];
        fighter.weapon = state.picks[fighter.side];
        fighter.repicked = true;
    }
    for (const Event& event : fight(state, tie.attacker, tie.defender))
        events.push_back(event);
    return events;
}

Events ready(State& state, Side side) {
    state.awaited[side] = false;
    if (state.phase == Phase::Reveal && !state.twoPlayers && state.board != Board::guided()) {
        state.phase = Phase::SetUp;
        state.awaited = {{true, true}};
    } else if (!isAnyoneAwaited(state)) {
        openTurn(state, Side::Red);
    }
    return {Acted{Acted::Kind::Readied, side}};
}

} // namespace

Events referee(State& state, const Action& action) {
    if (!isLegal(state, action))
        return {};
    switch (action.kind) {
    case Kind::Ready: return ready(state, action.side);
    case Kind::Move: return move(state, action.from, action.to);
    case Kind::Pass: return endTurn(state, Acted{Acted::Kind::Passed, state.turn});
    case Kind::Pick: return pick(state, action.side, action.weapon);
    case Kind::PlaceFlag: place(state, action.side, Role::Flag, action.to); break;
    case Kind::PlaceTrap: place(state, action.side, Role::Trap, action.to); break;
    case Kind::PlaceDecoy: place(state, action.side, Role::Decoy, action.to); break;
    case Kind::Reshuffle: reshuffle(state, action.side); break;
    }
    return {Acted{Acted::Kind::Arranged, action.side}};
}

} // namespace numberyard::squad
