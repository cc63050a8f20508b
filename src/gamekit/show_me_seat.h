#pragma once

#include "gamekit/show_me_board.h"

namespace numberyard {

// A child's device in Show me. It times, judges and records the answer by itself, and says whether it was
// right only once the board has, or that would go round the room.
class ShowMeSeat : public SeatGame {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The shell makes it.")
    Q_PROPERTY(Stage stage READ stage NOTIFY changed)

public:
    // Closed is for a child who has answered, or has missed the moment.
    enum class Stage : quint8 { Waiting, Answering, Closed, Right, NotRight };
    Q_ENUM(Stage)

    [[nodiscard]] Stage stage() const;

    void follow(const QJsonObject& json) override;
    [[nodiscard]] QJsonObject report() const override;
    void setHeld(bool held) override;

signals:
    void changed();
    // A new question has come.
    void asked();

protected:
    ShowMeSeat(const GameContext& context, QString game);

    // Returns false if the part holds no question that it can ask.
    virtual bool take(const QJsonObject& part) = 0;

    [[nodiscard]] bool isOpen() const { return stage() == Stage::Answering && !m_held; }
    // The attempt is given its time here. There is none for an answer that the game would not record.
    void show(std::string given, bool right, std::optional<Attempt> attempt);
    [[nodiscard]] const GameContext& context() const { return m_context; }

private:
    [[nodiscard]] qint64 timeTaken() const;

    GameContext m_context;
    QString m_game;
    QString m_roundId;
    ShowMePart m_part;
    std::string m_given;
    bool m_right = false;
    bool m_held = false;
    // Time while the class is held does not count.
    qint64 m_timeBefore = 0;
    qint64 m_since = 0;
};

} // namespace numberyard
