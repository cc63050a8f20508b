#pragma once

#include "gamekit/card.h"
#include "gamekit/game_model.h"
#include "games/squad/model/cards.h"
#include "games/squad/model/profile.h"
#include "games/squad/rules/bout.h"
#include "records/kept.h"

namespace numberyard::squad {

// The ladder, and the bout in play. The game begins and ends its rounds when it is told to.
class LadderModel : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(SquadLadder)
    QML_UNCREATABLE("The game makes it.")
    // From the bottom. Those that can be played are `on`, and the share is their stars.
    Q_PROPERTY(QList<numberyard::Card> rivals READ rivals NOTIFY climbed)
    // The first that has not been beaten, or else the first with the fewest stars.
    Q_PROPERTY(int nextRung READ nextRung NOTIFY climbed)
    Q_PROPERTY(int rung READ rung NOTIFY changed)
    Q_PROPERTY(QString speech READ speech NOTIFY changed)
    Q_PROPERTY(QString stage READ stage NOTIFY changed)
    // Red's and then Blue's: how many began, how many are left, and the pose of the one in front.
    Q_PROPERTY(QList<int> squads READ squads CONSTANT)
    Q_PROPERTY(QList<int> standing READ standing NOTIFY changed)
    Q_PROPERTY(QStringList poses READ poses NOTIFY changed)
    // The chart: each row's name and any picture, the row in hand or -1, and the marks along the rows.
    Q_PROPERTY(QList<numberyard::Card> rows READ rows NOTIFY changed)
    Q_PROPERTY(int row READ row NOTIFY changed)
    Q_PROPERTY(QList<int> marks READ marks NOTIFY changed)
    Q_PROPERTY(bool picking READ isPicking NOTIFY changed)
    Q_PROPERTY(bool marking READ isMarking NOTIFY changed)
    Q_PROPERTY(bool duelling READ isDuelling NOTIFY changed)
    Q_PROPERTY(numberyard::squad::DuelCard duel READ duel NOTIFY duelChanged)
    // Of the bout that ended last. It has no stars if it was lost.
    Q_PROPERTY(int endedRung MEMBER m_endedRung NOTIFY climbed)
    Q_PROPERTY(int stars MEMBER m_stars NOTIFY climbed)
    Q_PROPERTY(QString habit READ habit NOTIFY climbed)

public:
    static constexpr Millis duelTime = 1000;

    LadderModel(const GameModel& game, Random& random, Kept<Profile>& profile)
        : m_game(game), m_random(random), m_profile(profile) {}

    [[nodiscard]] QList<Card> rivals() const;
    [[nodiscard]] int nextRung() const;
    [[nodiscard]] int rung() const { return m_bout.state().rung.value; }
    [[nodiscard]] QString speech() const;
    [[nodiscard]] QString stage() const;
    static QList<int> squads() { return {Bout::squads[Side::Red], Bout::squads[Side::Blue]}; }
    [[nodiscard]] QList<int> standing() const { return {m_shown.left(Side::Red), m_shown.left(Side::Blue)}; }
    [[nodiscard]] QStringList poses() const;
    [[nodiscard]] QList<Card> rows() const;
    [[nodiscard]] int row() const { return m_shown.row().value_or(-1); }
    [[nodiscard]] QList<int> marks() const;
    [[nodiscard]] bool isPicking() const {
        return !isDuelling() && !m_bout.state().unmarked && !m_bout.winner();
    }
    [[nodiscard]] bool isMarking() const { return !isDuelling() && m_bout.state().unmarked; }
    [[nodiscard]] bool isDuelling() const { return m_wait > 0; }
    [[nodiscard]] DuelCard duel() const { return m_duel; }
    [[nodiscard]] QString habit() const;
    [[nodiscard]] const Bout& bout() const { return m_bout; }

    // Does nothing for one that is locked.
    Q_INVOKABLE void climb(int rung);
    Q_INVOKABLE void rematch();
    // By the weapon's place. It is thrown or marked, whichever is due.
    Q_INVOKABLE void choose(int weapon);
    // Whether or not it is locked.
    void open(int rung);

    void step();
    bool restore(const Bout::State& state);

signals:
    void changed();
    void climbed();
    void duelChanged();

    // For the game.
    void begun(const QJsonObject& settings);
    void touched();
    void sounded(const QString& sound);
    void answered(const numberyard::Attempt& attempt);
    void finished();

private:
    [[nodiscard]] int starsAt(int rung) const;
    void begin(const Bout& bout);
    void pick(Weapon weapon);
    void mark(Weapon weapon);

    const GameModel& m_game;
    Random& m_random;
    Kept<Profile>& m_profile;
    Bout m_bout;
    // During a duel it stays as it was, so that it gives nothing away.
    Bout m_shown;
    DuelCard m_duel;
    Millis m_wait = 0;
    Millis m_thinking = 0;
    bool m_slipped = false;
    int m_endedRung = 0;
    int m_stars = 0;
};

} // namespace numberyard::squad
