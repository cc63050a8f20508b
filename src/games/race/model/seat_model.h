#pragma once

#include "gamekit/class_game.h"
#include "games/race/model/lane_model.h"
#include "games/race/model/room_talk.h"

namespace numberyard::race {

// One child's device in the Class train, the Team race or Show me. It asks, times, judges and records by
// itself, so the link to the board can be slow or gone.
class SeatModel : public SeatGame {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(numberyard::race::LaneModel* lane READ lane CONSTANT)
    Q_PROPERTY(numberyard::race::Player player READ player CONSTANT)
    Q_PROPERTY(Stage stage MEMBER m_stage NOTIFY changed)
    Q_PROPERTY(bool showMe MEMBER m_showMe CONSTANT)
    // -1 where there are no teams.
    Q_PROPERTY(int team READ team NOTIFY changed)
    Q_PROPERTY(int livery READ livery NOTIFY changed)
    // As in RaceModel.
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(int right READ right NOTIFY changed)
    // With those from before the child left and came back.
    Q_PROPERTY(int total READ total NOTIFY changed)
    // What they showed, if anything.
    Q_PROPERTY(QString shown MEMBER m_shown NOTIFY changed)
    Q_PROPERTY(bool held MEMBER m_held NOTIFY changed)

public:
    // In Show me, a child who has answered waits for the others, and is then shown the answer.
    enum class Stage : quint8 { Gathering, Answering, Answered, Over };
    Q_ENUM(Stage)

    SeatModel(const GameContext& context, bool showMe);
    ~SeatModel() override;

    LaneModel* lane() { return &m_lane; }
    [[nodiscard]] Player player() const { return Player::among(m_context.classmates, m_context.pupil); }
    [[nodiscard]] int team() const { return m_part.team; }
    [[nodiscard]] int livery() const { return m_part.livery; }
    [[nodiscard]] int count() const;
    [[nodiscard]] int right() const { return m_round ? m_round->race.lane(0).tally.right : 0; }
    [[nodiscard]] int total() const { return m_earlier + right(); }

    void follow(const QJsonObject& json) override;
    [[nodiscard]] QJsonObject report() const override;
    void setHeld(bool held) override;
    void typeDigit(int digit) override;
    bool typeText(const QString& text) override { return isOpen() && m_lane.typeText(text); }
    bool confirmTyping() override { return isOpen() && m_lane.confirmTyping(); }
    bool eraseTyping() override { return isOpen() && m_lane.eraseTyping(); }

signals:
    void changed();

private:
    [[nodiscard]] bool isOpen() const { return m_stage == Stage::Answering && !m_held; }
    [[nodiscard]] Settings settings() const;
    void begin();
    void reveal();
    void step();
    void apply(const Action& action);
    void handle(const Events& events);
    void record(const Attempt& attempt);
    void keepPairs();
    void become(Stage stage);

    GameContext m_context;
    bool m_showMe;
    std::string m_sitting;
    Part m_part;
    double m_strength = 0;
    Stage m_stage = Stage::Gathering;
    bool m_held = false;
    int m_earlier = 0;
    Millis m_left = 0;
    QString m_shown;
    // Of the records. It is begun by the first answer.
    QString m_roundId;
    CurrentRound m_round;
    LaneModel m_lane{m_round, 0};
};

} // namespace numberyard::race
