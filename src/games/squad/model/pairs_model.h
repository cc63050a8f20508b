#pragma once

#include "gamekit/card.h"
#include "gamekit/class_game.h"
#include "gamekit/ticker.h"
#include "games/squad/model/board_model.h"
#include "games/squad/model/room_talk.h"

namespace numberyard::squad {

// The board while the class plays in pairs. It holds every match, and gives each device only its own sight.
class PairsModel : public BoardGame {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The live view makes it.")
    Q_PROPERTY(bool started MEMBER m_started NOTIFY changed)
    Q_PROPERTY(bool classic MEMBER m_classic NOTIFY changed)
    // Those who are here until it starts, and then the matches. None says who won.
    Q_PROPERTY(QList<numberyard::Card> cards READ cards NOTIFY changed)
    // One match, as an onlooker sees it, and Red's name and Blue's.
    Q_PROPERTY(numberyard::squad::BoardModel* watched READ watched CONSTANT)
    Q_PROPERTY(QStringList names READ names NOTIFY changed)

public:
    // A child with nobody to play, or whose rival's device has gone, gets the computer after this long.
    static constexpr Millis patience = 20000;
    // Long enough for a duel to be seen.
    static constexpr Millis computersPause = 2000;

    PairsModel(const GameContext& context, const LessonChoices& lesson);

    [[nodiscard]] QList<Card> cards() const;
    BoardModel* watched() { return &m_board; }
    [[nodiscard]] QStringList names() const;

    Q_INVOKABLE void start();
    Q_INVOKABLE void watch(const QString& key);

    void hear(const QString& pupil, const QJsonObject& report) override;
    bool admits(const QString& pupil, const QString& device, const QStringList& all) override;
    void miss(const QString& pupil) override;
    [[nodiscard]] QJsonObject partFor(const QString& pupil) const override;
    void setHeld(bool held) override { m_held = held; }

signals:
    void changed();

private:
    struct Pairing {
        RemoteMatch match;
        // Empty for the computer.
        PerSide<QString> pupils;
        PerSide<int> taken = {};
        qint64 actedAt = 0;
        // The device that has each side now, and the side of every device that ever had one.
        PerSide<QString> devices = {};
        QHash<QString, Side> shown = {};
    };

    struct Player {
        bool here = true;
        // When they last came, went, or began to wait.
        qint64 since = 0;
        // 0 while they wait.
        int match = 0;
        Side side = Side::Red;
    };

    [[nodiscard]] bool isComputers(const Pairing& pairing, Side side) const;
    [[nodiscard]] QString nameOfPupil(const QString& id) const;
    // One who is left over gets the computer, once they have waited that long.
    void pairOff(Millis wait);
    void begin(const QString& red, const QString& blue);
    void tell(int match);
    void pulse();
    void showWatched();

    GameContext m_context;
    bool m_started = false;
    bool m_classic;
    bool m_held = false;
    std::map<QString, Player> m_players;
    std::map<int, Pairing> m_pairings;
    int m_lastMatch = 0;
    int m_watched = 0;
    BoardModel m_board;
    Alarm m_pulse;
};

} // namespace numberyard::squad
