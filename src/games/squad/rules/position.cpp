#include "games/squad/rules/position.h"

#include <algorithm>

namespace numberyard::squad {
namespace {

using Party = Position::Party;

// With `to` empty, the fighter leaves the board.
void carry(Position& position, Squares from, Squares to) {
    for (Squares* set : {&position.ours, &position.theirs, &position.armed[Weapon::Rock],
                         &position.armed[Weapon::Paper], &position.armed[Weapon::Scissors], &position.ourFlag,
                         &position.ourDecoy, &position.unseen, &position.suspects, &position.likelySuspects})
        *set = *set & from ? (*set ^ from) | to : *set;
}

void clearSuspect(Position& position, Squares square) {
    position.suspects &= ~square;
    position.likelySuspects &= ~square;
}

void addOurs(Position& position, const View::Fighter& fighter, Squares square, bool seen) {
    position.ours |= square;
    position.ourFlag |= fighter.role == Role::Flag ? square : 0;
    position.ourDecoy |= fighter.role == Role::Decoy && !fighter.exposed ? square : 0;
    position.unseen |= fighter.weapon && !seen ? square : 0;
}

void addTheirs(Position& position, const View& view, const View::Fighter& fighter, Squares square) {
    position.theirs |= square;
    const bool classic = view.rules == Rules::Classic;
    if (fighter.role || (classic && fighter.moved))
        return;
    position.suspects |= square;
    if (classic && view.board.advanceOf(fighter.side, fighter.square) == 0)
        position.likelySuspects |= square;
}

// With what its sightings add.
View::Fighter remembered(View::Fighter fighter, const std::vector<Sighting>& sightings) {
    const bool onShow = fighter.weapon.has_value();
    for (const Sighting& sighting : sightings) {
        if (!onShow && sighting.fighter == fighter.id) {
            fighter.dealtWeapon = fighter.dealtWeapon.value_or(sighting.weapon);
            fighter.weapon = sighting.weapon;
        }
    }
    return fighter;
}

// Lists the ends of one attack.
class Attack {
public:
    Attack(const Position& position, Squares from, Squares to)
        : m_start(position), m_from(from), m_to(to), m_ours(position.ourTurn ? from : to),
          m_theirs(position.ourTurn ? to : from), m_ourWeaponIsKnown(!(position.unseen & m_ours)) {
        m_start.lastAttacker = position.ourTurn ? Party::Us : Party::Them;
        m_start.ourTurn = !position.ourTurn;
        m_start.unseen &= ~m_ours;
        m_result.branches.reserve(6);
    }

    Branches branches() && {
        if (m_start.rules == Rules::Memory)
            throwWeapons(m_start, 1);
        else if (m_to & m_start.ourFlag)
            m_result.lost = 1;
        else
            classicAttack();
        return std::move(m_result);
    }

private:
    [[nodiscard]] bool weAttack() const { return m_ours == m_from; }

    void classicAttack() {
        Position cleared = m_start;
        clearSuspect(cleared, m_theirs);
        if (m_to & m_start.traps)
            fall(cleared, m_from, 1);
        else if (m_to & m_start.suspects)
            probe(cleared);
        else
            throwWeapons(cleared, 1);
    }

    void probe(const Position& cleared) {
        // A likely suspect counts as five.
        const int extra = 4;
        const int suspects = std::popcount(m_start.suspects);
        m_result.won = (m_to & m_start.likelySuspects ? 1.0 + extra : 1.0) /
                       (suspects + (extra * std::popcount(m_start.likelySuspects)));
        const double trapped = m_start.surpriseLeft && suspects > 1 ? (1 - m_result.won) / (suspects - 1) : 0;
        Position sprung = cleared;
        sprung.traps |= m_to;
        sprung.surpriseLeft = false;
        fall(sprung, m_from, trapped);
        throwWeapons(cleared, 1 - m_result.won - trapped);
    }

    [[nodiscard]] Weapon weaponAt(Squares square) const {
        return *std::ranges::find_if(weapons, [&](Weapon weapon) { return m_start.armed[weapon] & square; });
    }

    void throwWeapons(const Position& position, double chance) {
        if (chance <= 0)
            return;
        const Weapon ours = weaponAt(m_ours);
        if (!(m_start.unknown() & m_theirs)) {
            compare(position, ours, weaponAt(m_theirs), chance);
            return;
        }
        PerWeapon<int> weights = position.unplaced;
        // Whoever attacks a weapon that they know is likely to hold the answer to it.
        if (!weAttack() && m_ourWeaponIsKnown)
            weights[winnerAgainst(ours)] *= 3;
        const int total = weights[Weapon::Rock] + weights[Weapon::Paper] + weights[Weapon::Scissors];
        for (const Weapon theirs : weapons) {
            if (weights[theirs] == 0)
                continue;
            Position shown = position;
            shown.armed[theirs] |= m_theirs;
            --shown.unplaced[theirs];
            compare(shown, ours, theirs, chance * weights[theirs] / total);
        }
    }

    // A tie is a toss of a coin. Its winner is taken to keep its weapon, which saves four branches.
    void compare(const Position& position, Weapon ours, Weapon theirs, double chance) {
        const double each = ours == theirs ? chance / 2 : chance;
        if (!beats(theirs, ours))
            beatTheirs(position, each);
        if (!beats(ours, theirs))
            beatOurs(position, each);
    }

    void beatOurs(const Position& position, double chance) {
        if (m_ours & position.ourFlag)
            m_result.lost += chance;
        else if (m_to & position.ourDecoy)
            absorb(position, chance);
        else
            fall(position, m_ours, chance);
    }

    void beatTheirs(const Position& position, double chance) {
        const bool suspect = position.suspects & m_theirs;
        const double each = suspect ? chance / std::popcount(position.suspects) : 0;
        const double absorbed = weAttack() && position.surpriseLeft ? each : 0;
        m_result.won += each;
        fall(position, m_theirs, chance - each - absorbed);
        absorb(position, absorbed);
    }

    void absorb(Position position, double chance) {
        position.ourDecoy &= ~m_to;
        position.surpriseLeft = position.surpriseLeft && !weAttack();
        clearSuspect(position, m_to);
        --position.quietMovesLeft;
        add(position, chance);
    }

    void fall(Position position, Squares loser, double chance) {
        carry(position, loser, 0);
        if (loser == m_to)
            carry(position, m_from, m_to);
        position.quietMovesLeft = quietLimit;
        add(position, chance);
    }

    void add(Position position, double chance) {
        // The last suspect can only be the flag.
        position.surpriseLeft = position.surpriseLeft && std::popcount(position.suspects) > 1;
        if (chance > 0)
            m_result.branches.push_back({chance, position});
    }

    Position m_start;
    Squares m_from;
    Squares m_to;
    Squares m_ours;
    Squares m_theirs;
    bool m_ourWeaponIsKnown;
    Branches m_result;
};

} // namespace

Position Position::from(const Observations& observations) {
    const View& view = observations.view;
    Position position{.rules = view.rules, .unplaced = startingMix(view.rules)};
    position.quietMovesLeft = view.quietMovesLeft;
    if (view.lastAttacker)
        position.lastAttacker = view.lastAttacker == view.turn ? Party::Us : Party::Them;
    for (int square = 0; square < view.board.squares(); ++square)
        position.board |= squareAt(view.board, square);

    for (const View::Fighter& onShow : view.fighters) {
        const View::Fighter fighter = remembered(onShow, observations.sightings);
        const Squares square = fighter.alive ? squareAt(view.board, fighter.square) : 0;
        if (fighter.weapon)
            position.armed[*fighter.weapon] |= square;
        position.traps |= fighter.role == Role::Trap ? square : 0;
        if (fighter.side == view.turn) {
            const bool seen = view.rules == Rules::Memory ||
                              std::ranges::count(observations.sightings, fighter.id, &Sighting::fighter) > 0;
            addOurs(position, fighter, square, seen);
            continue;
        }
        addTheirs(position, view, fighter, square);
        if (fighter.dealtWeapon && position.unplaced[*fighter.dealtWeapon] > 0)
            --position.unplaced[*fighter.dealtWeapon];
        if (fighter.role == Role::Trap || fighter.role == Role::Decoy)
            position.surpriseLeft = false;
    }
    // A trap is mostly laid beside the flag.
    if (const Squares guarded = around(position.traps & position.theirs) & position.likelySuspects)
        position.likelySuspects = guarded;
    return position;
}

Position Position::afterStep(Squares from, Squares to) const {
    Position next = *this;
    if (rules == Rules::Classic)
        clearSuspect(next, from);
    carry(next, from, to);
    next.ourTurn = !ourTurn;
    --next.quietMovesLeft;
    return next;
}

Branches branchesOf(const Position& position, Squares from, Squares to) {
    return Attack(position, from, to).branches();
}

} // namespace numberyard::squad
