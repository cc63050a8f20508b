#pragma once

#include "gamekit/class_game.h"
#include "gamekit/ticker.h"
#include "games/squad/model/play_model.h"
#include "games/squad/model/room_talk.h"

namespace numberyard::squad {

// One child's device in a match against another's. It knows only what the board has sent it. It records no
// answers, since the coach's odds hold only against the computer's way of setting up.
class SeatModel : public SeatGame {
    Q_OBJECT
    QML_NAMED_ELEMENT(SquadSeat)
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(numberyard::squad::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(numberyard::squad::PlayModel* play READ playModel CONSTANT)
    Q_PROPERTY(bool seated READ isSeated NOTIFY changed)
    // Both are empty until it is over. A draw has no winner.
    Q_PROPERTY(QString ending READ ending NOTIFY changed)
    Q_PROPERTY(QString winner READ winner NOTIFY changed)

public:
    explicit SeatModel(const GameContext& context);

    BoardModel* board() { return &m_board; }
    PlayModel* playModel() { return &m_play; }
    [[nodiscard]] bool isSeated() const { return m_shown.match > 0; }
    [[nodiscard]] QString ending() const;
    [[nodiscard]] QString winner() const;

    Q_INVOKABLE void playAgain();
    Q_INVOKABLE void cue(const QString& name) const;

    void follow(const QJsonObject& json) override;
    [[nodiscard]] QJsonObject report() const override;
    void setHeld(bool held) override { m_held = held; }
    // 1, 2 and 3 pick in a tie.
    void typeDigit(int digit) override;

signals:
    void changed();

private:
    using Scene = PlayModel::Scene;

    [[nodiscard]] std::optional<Result> result() const;
    void act(const Action& action);
    // The screen catches up with the latest part, after showing any duel that is new in it.
    void catchUp();
    void endScene();
    void refresh();

    GameContext m_context;
    SeatPart m_latest;
    SeatPart m_shown;
    // What is shown once the duel is over.
    SeatPart m_afterDuel;
    SeatReport m_report;
    // Made while another was on its way, as when the flag and the decoy are placed over a slow link.
    QList<Action> m_queued;
    Scene m_scene = Scene::None;
    bool m_held = false;
    BoardModel m_board;
    PlayModel m_play{m_board};
    Alarm m_sceneEnd;
};

} // namespace numberyard::squad
