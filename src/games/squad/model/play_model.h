#pragma once

#include "games/squad/model/board_model.h"
#include "games/squad/model/cards.h"
#include "games/squad/rules/guide.h"

namespace numberyard::squad {

// What stands round the board: the referee's words, the clock, the coach and the duel. Like the board,
// it knows only what the seat sees.
class PlayModel : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(SquadPlay)
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(ShownPhase phase READ phase NOTIFY changed)
    // What the board is waiting for.
    Q_PROPERTY(Scene scene READ scene NOTIFY changed)
    Q_PROPERTY(QString turn READ turn NOTIFY changed)
    // The side that has lost by its flag, if one has.
    Q_PROPERTY(QString fallenFlag READ fallenFlag NOTIFY changed)
    Q_PROPERTY(bool classic READ isClassic NOTIFY changed)
    Q_PROPERTY(bool twoPlayers READ hasTwoPlayers NOTIFY changed)
    Q_PROPERTY(QString blueName READ blueName NOTIFY changed)
    Q_PROPERTY(bool thinking READ isThinking NOTIFY changed)
    // For a rival at another device.
    Q_PROPERTY(bool waiting READ isWaiting NOTIFY changed)
    // The sides that have picked in a tie.
    Q_PROPERTY(QStringList picked READ picked NOTIFY changed)
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
    Q_PROPERTY(QString countdown READ countdown NOTIFY changed)
    // On the reveal's clock or the turn's; 0 for none.
    Q_PROPERTY(int seconds READ seconds NOTIFY secondsChanged)
    Q_PROPERTY(numberyard::squad::DuelCard duel READ duel NOTIFY duelChanged)
    Q_PROPERTY(numberyard::squad::OddsCard odds READ odds NOTIFY changed)
    // The square that the guided match points at, or -1.
    Q_PROPERTY(int pointer READ pointer NOTIFY changed)

public:
    // The rules' Phase, for QML.
    enum class ShownPhase : quint8 { Reveal, SetUp, Moving, Tie, Over };
    Q_ENUM(ShownPhase)
    static_assert(static_cast<int>(ShownPhase::Over) == static_cast<int>(Phase::Over));

    enum class Scene : quint8 { None, Duel, Flag };
    Q_ENUM(Scene)

    struct Status {
        Scene scene = Scene::None;
        QString blueName;
        // What has just happened, for those who could not read it in time.
        QString news;
        bool twoPlayers = false;
        bool thinking = false;
        bool coached = false;
        bool waiting = false;
        // While the coach asks first, it tells only these odds.
        std::optional<std::vector<std::string>> told = {};
        bool guided = false;
        std::optional<Suggestion> suggestion = {};
    };

    explicit PlayModel(const BoardModel& board);

    [[nodiscard]] ShownPhase phase() const;
    [[nodiscard]] Scene scene() const { return m_status.scene; }
    [[nodiscard]] QString turn() const;
    [[nodiscard]] QString fallenFlag() const;
    [[nodiscard]] bool isClassic() const { return m_board.view().rules == Rules::Classic; }
    [[nodiscard]] bool hasTwoPlayers() const { return m_status.twoPlayers; }
    [[nodiscard]] QString blueName() const { return m_status.blueName; }
    [[nodiscard]] bool isThinking() const { return m_status.thinking; }
    [[nodiscard]] bool isWaiting() const { return m_status.waiting; }
    [[nodiscard]] QStringList picked() const;
    [[nodiscard]] QString prompt() const;
    [[nodiscard]] QString countdown() const;
    [[nodiscard]] int seconds() const { return m_seconds; }
    [[nodiscard]] DuelCard duel() const { return m_duel; }
    [[nodiscard]] OddsCard odds() const;
    [[nodiscard]] int pointer() const;

    Q_INVOKABLE void ready() { emit acted(Action::ready(Side::Red)); }
    Q_INVOKABLE void reshuffle() { emit acted(Action::reshuffle(Side::Red)); }
    Q_INVOKABLE void pick(const QString& side, const QString& weapon);

    void show(Status status);
    void showDuel(DuelCard duel);
    // Returns whether that is a change.
    bool showSeconds(int seconds);

signals:
    void changed();
    void secondsChanged();
    void duelChanged();

    // For the game.
    void acted(const numberyard::squad::Action& action);

private:
    const BoardModel& m_board;
    Status m_status;
    DuelCard m_duel;
    int m_seconds = 0;
};

} // namespace numberyard::squad
