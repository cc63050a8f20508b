#include "games/squad/model/luck_model.h"

#include "base/snapshot.h"
#include "games/squad/rules/prediction.h"
#include "games/squad/words/chance_words.h"

using namespace Qt::StringLiterals;

namespace numberyard::squad {

EncounterCard LuckModel::cardAt(int place) const {
    const Encounter& encounter = m_encounters.at(static_cast<std::size_t>(place));
    const Duel& met = encounter.met;
    const std::optional<Weapon> theirs = encounter.attacking ? met.defenderWeapon : met.attackerWeapon;
    const QString unarmed = met.outcome == Outcome::Trapped ? u"trap"_s : u"flag"_s;
    const Fraction chance = encounter.odds.chance();
    return {place,
            headingOf(encounter),
            snapshot::textOf(encounter.odds.weapon),
            theirs ? snapshot::textOf(*theirs) : unarmed,
            oddsText(encounter),
            static_cast<qreal>(chance.numerator()) / static_cast<qreal>(chance.denominator()),
            verdictOf(encounter, m_rules),
            encounter.won};
}

QList<EncounterCard> LuckModel::choices() const {
    QList<EncounterCard> cards;
    for (const int place : choicesThatMattered(m_encounters))
        cards << cardAt(place);
    return cards;
}

QList<int> LuckModel::guesses() const {
    return m_chosen < 0 || m_guessed >= 0
               ? QList<int>()
               : QList<int>(m_expectation.guesses.begin(), m_expectation.guesses.end());
}

void LuckModel::load(std::vector<Encounter> encounters, Rules rules) {
    m_encounters = std::move(encounters);
    m_rules = rules;
    m_open = false;
    m_known.clear();
    choose(-1);
}

void LuckModel::choose(int place) {
    m_chosen = place >= 0 && place < count() ? place : -1;
    m_guessed = -1;
    m_wins.clear();
    if (m_chosen >= 0)
        m_expectation = expectationFor(odds(), m_random);
    m_thinking.start();
    emit changed();
}

void LuckModel::guess(int place) {
    constexpr qint64 longest = 60000;
    if (place < 0 || place >= guesses().size())
        return;
    m_guessed = guesses().at(place);
    if (const Fraction chance = odds().chance(); !m_known.contains(chance)) {
        m_known << chance;
        emit answered({expectingTopic, chance.text() + " of 100", std::to_string(m_guessed),
                       place == m_expectation.right, false,
                       static_cast<Millis>(std::min(m_thinking.elapsed(), longest))});
    }
    run();
}

void LuckModel::run() {
    if (m_guessed < 0)
        return;
    m_wins.clear();
    for (int won = 0; m_wins.size() < runs;) {
        won += rerun(odds(), m_random) ? 1 : 0;
        m_wins << won;
    }
    emit changed();
    emit ran();
}

} // namespace numberyard::squad
