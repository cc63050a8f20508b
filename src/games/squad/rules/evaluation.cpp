#include "games/squad/rules/evaluation.h"

#include <cmath>

// Only the four operations are used, since they round alike on every device.
namespace numberyard::squad {
namespace {

using std::popcount;

// Sums the pull of each target that some walker can reach in `steps`, through `open` squares.
double pullOf(Weights::Pull pull, Squares walkers, Squares targets, Squares open, int steps) {
    double sum = 0;
    for (; steps > 0 && walkers && targets; --steps) {
        const Squares reached = around(walkers);
        if (reached & targets)
            sum += pull.worth * popcount(reached & targets);
        targets &= ~reached;
        walkers = reached & open;
        pull.worth *= pull.fade;
    }
    return sum;
}

class Judge {
public:
    Judge(const Position& position, const Weights& weights)
        : m_position(position), m_weights(weights), m_vacant(position.vacant()) {
        for (const Weapon weapon : weapons) {
            m_ours[weapon] = position.ours & position.armed[weapon];
            m_theirs[weapon] = position.theirs & position.armed[weapon];
            m_ourCount[weapon] = popcount(m_ours[weapon]);
            m_theirCount[weapon] = popcount(m_theirs[weapon]) + position.unplaced[weapon];
            m_fighters += m_ourCount[weapon] + m_theirCount[weapon];
            if (m_ours[weapon] & position.ourFlag) {
                m_threats = position.theirs & position.armed[winnerAgainst(weapon)];
                m_risks = m_theirs[weapon] | position.unknown();
            }
        }
        if (position.rules == Rules::Classic)
            m_threats = m_risks = position.theirMovers();
    }

    [[nodiscard]] double value() const {
        if (!m_position.ourTurn && (around(m_position.ourFlag) & m_threats))
            return -1;
        const double lead = (strength() + skirmishes() + flagHunt() + flagSafety()) * m_weights.boldness /
                            (m_weights.crowd + m_fighters);
        const double used = 1 - (static_cast<double>(m_position.quietMovesLeft) / quietLimit);
        const double urgency = m_weights.clock * used * used;
        return ((1 - urgency) * lead / (1 + std::abs(lead))) + (urgency * valueOfWaiting());
    }

private:
    [[nodiscard]] double strength() const {
        double sum = 0;
        for (const Weapon weapon : weapons) {
            const int ours = m_ourCount[weapon];
            const int theirs = m_theirCount[weapon];
            const int edge = m_theirCount[loserTo(weapon)] - m_theirCount[winnerAgainst(weapon)];
            sum += ours - theirs + (m_weights.matchUp * ours * edge / m_fighters);
            sum += m_weights.variety * ((ours > 0 ? 1 : 0) - (theirs > 0 ? 1 : 0));
        }
        if (m_position.rules == Rules::Classic) {
            sum += m_weights.ourSecret * popcount(m_position.unseen);
            sum -= m_weights.theirSecret * popcount(m_position.unknown());
        }
        return sum;
    }

    [[nodiscard]] double skirmishes() const {
        double sum = 0;
        Squares struck = 0;
        for (const Weapon weapon : weapons) {
            const Squares ours = m_ours[weapon];
            const Squares prey = m_theirs[loserTo(weapon)];
            const Squares predators = m_theirs[winnerAgainst(weapon)];
            sum += pullOf(m_weights.prey, ours, prey, m_vacant, 6);
            sum -= pullOf(m_weights.predator, predators, ours, m_vacant, 3);
            sum += m_weights.avenger * popcount(around(ours) & m_ours[winnerAgainst(weapon)]);
            struck |=
                m_position.ourTurn ? around(ours) & prey : around(predators) & ours & ~m_position.ourDecoy;
        }
        if (struck)
            sum += m_position.ourTurn ? m_weights.ourStrike : -m_weights.theirStrike;
        return sum;
    }

    [[nodiscard]] double flagHunt() const {
        const Squares hunters = m_position.ourMovers() & ~m_position.ourFlag;
        const auto average = [&](Weights::Pull pull, Squares suspects, Squares open, int steps) {
            return suspects ? pullOf(pull, hunters, suspects, open, steps) / popcount(suspects) : 0;
        };
        const Squares throughEnemies = m_vacant | (m_position.theirs & ~m_position.traps);
        return average(m_weights.suspect, m_position.suspects, m_vacant, 8) +
               average(m_weights.likelySuspect, m_position.likelySuspects, throughEnemies, 7);
    }

    [[nodiscard]] double flagSafety() const {
        const Squares flag = m_position.ourFlag;
        const Squares doors = around(flag);
        // In Classic the risk is an enemy that has yet to fight its way through.
        double sum = m_position.rules == Rules::Classic
                         ? -pullOf(m_weights.threat, flag, m_threats, m_vacant, 6) -
                               pullOf(m_weights.risk, flag, m_risks, m_position.board & ~m_position.traps, 4)
                         : -pullOf(m_weights.threat, flag, m_threats, m_vacant, 5) -
                               pullOf(m_weights.risk, flag, m_risks, m_vacant, 5);
        for (const Weapon weapon : weapons)
            sum += m_ours[weapon] & (doors | around(doors)) ? m_weights.guard : 0;
        return sum - (m_weights.gap * popcount(doors & m_vacant));
    }

    [[nodiscard]] double valueOfWaiting() const {
        // A draw counts against us, so that someone starts the fight.
        if (m_position.lastAttacker == Position::Party::Nobody)
            return -0.3;
        return m_position.lastAttacker == Position::Party::Us ? m_weights.contentToWait : -1;
    }

    const Position& m_position;
    const Weights& m_weights;
    Squares m_vacant;
    PerWeapon<Squares> m_ours;
    PerWeapon<Squares> m_theirs;
    PerWeapon<int> m_ourCount;
    PerWeapon<int> m_theirCount;
    int m_fighters = 0;
    Squares m_threats = 0;
    Squares m_risks = 0;
};

} // namespace

double evaluate(const Position& position, const Weights& weights) {
    return Judge(position, weights).value();
}

} // namespace numberyard::squad
