#pragma once

#include "games/squad/rules/hindsight.h"
#include "learning/attempt.h"

#include <QElapsedTimer>
#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::squad {

struct EncounterCard {
    Q_GADGET
    QML_VALUE_TYPE(encounterCard)
    Q_PROPERTY(int place MEMBER place CONSTANT)
    Q_PROPERTY(QString heading MEMBER heading CONSTANT)
    // Poses of Red and of Blue.
    Q_PROPERTY(QString mine MEMBER mine CONSTANT)
    Q_PROPERTY(QString theirs MEMBER theirs CONSTANT)
    Q_PROPERTY(QString odds MEMBER odds CONSTANT)
    Q_PROPERTY(qreal chance MEMBER chance CONSTANT)
    Q_PROPERTY(QString verdict MEMBER verdict CONSTANT)
    Q_PROPERTY(bool won MEMBER won CONSTANT)

public:
    int place = 0;
    QString heading;
    QString mine;
    QString theirs;
    QString odds;
    qreal chance = 0;
    QString verdict;
    bool won = false;
};

// Luck or judgement: the choices that mattered, and any duel run a hundred times.
class LuckModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(bool open MEMBER m_open NOTIFY changed)
    // How many duels the match had.
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(QList<numberyard::squad::EncounterCard> choices READ choices NOTIFY changed)
    // The place of the duel that is looked at, or -1 for the choices.
    Q_PROPERTY(int chosen READ chosen WRITE choose NOTIFY changed)
    Q_PROPERTY(numberyard::squad::EncounterCard duel READ duel NOTIFY changed)
    // Of how many will be won. There are none once it has been guessed.
    Q_PROPERTY(QList<int> guesses READ guesses NOTIFY changed)
    Q_PROPERTY(int guessed MEMBER m_guessed NOTIFY changed)
    Q_PROPERTY(int expected READ expected NOTIFY changed)
    // How many have been won after each run. Empty until it is run.
    Q_PROPERTY(QList<int> wins MEMBER m_wins NOTIFY changed)

public:
    static constexpr int runs = 100;

    explicit LuckModel(Random& random) : m_random(random) {}

    [[nodiscard]] int count() const { return static_cast<int>(m_encounters.size()); }
    [[nodiscard]] QList<EncounterCard> choices() const;
    [[nodiscard]] int chosen() const { return m_chosen; }
    [[nodiscard]] EncounterCard duel() const { return m_chosen < 0 ? EncounterCard{} : cardAt(m_chosen); }
    [[nodiscard]] QList<int> guesses() const;
    [[nodiscard]] int expected() const {
        return m_expectation.guesses.at(static_cast<std::size_t>(m_expectation.right));
    }

    void load(std::vector<Encounter> encounters, Rules rules);
    void choose(int place);
    Q_INVOKABLE void guess(int place);
    Q_INVOKABLE void run();

signals:
    void changed();
    void ran();

    // For the game.
    void answered(const numberyard::Attempt& attempt);

private:
    [[nodiscard]] EncounterCard cardAt(int place) const;
    [[nodiscard]] const Odds& odds() const {
        return m_encounters.at(static_cast<std::size_t>(m_chosen)).odds;
    }

    Random& m_random;
    std::vector<Encounter> m_encounters;
    Rules m_rules = Rules::Memory;
    bool m_open = false;
    int m_chosen = -1;
    Expectation m_expectation;
    // -1 until it has been.
    int m_guessed = -1;
    // Only the first guess at each chance is recorded, since the answer is then known.
    QList<Fraction> m_known;
    QList<int> m_wins;
    // No round is in play, so there are no steps to count.
    QElapsedTimer m_thinking;
};

} // namespace numberyard::squad
