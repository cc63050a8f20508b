#pragma once

#include "games/race/model/round.h"

#include <QQmlEngine>

namespace numberyard::race {

// What the round in play is on the journey, and what comes after it.
class TripModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The race makes it.")
    Q_PROPERTY(Kind kind READ kind NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString topicName READ topic NOTIFY changed)
    Q_PROPERTY(QString emblem READ emblem NOTIFY changed)
    Q_PROPERTY(QString country READ country NOTIFY changed)
    // For each question so far, whether it was right. Placement tells of no miss.
    Q_PROPERTY(QList<bool> marks READ marks NOTIFY marked)
    Q_PROPERTY(int passMark READ passMark NOTIFY changed)
    // Of a challenge: the racer to beat, from 1.
    Q_PROPERTY(int rival READ rival NOTIFY changed)
    // These three are of a trip that has ended. The next is empty if the railway has nothing due.
    Q_PROPERTY(bool won MEMBER m_won NOTIFY changed)
    Q_PROPERTY(QString nextTitle READ nextTitle NOTIFY changed)
    Q_PROPERTY(QString nextEmblem READ nextEmblem NOTIFY changed)

public:
    // Trip::Kind, for QML.
    enum class Kind : quint8 { Free, Placement, Learn, Race, Prove, Review, Challenge };
    Q_ENUM(Kind)
    static_assert(static_cast<int>(Kind::Challenge) == static_cast<int>(Trip::Kind::Challenge));

    explicit TripModel(const CurrentRound& round) : m_round(round) {}

    [[nodiscard]] Trip trip() const { return m_round ? m_round->state().course.trip : Trip(); }
    [[nodiscard]] Kind kind() const { return static_cast<Kind>(trip().kind); }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString topic() const;
    [[nodiscard]] QString emblem() const;
    [[nodiscard]] QString country() const;
    [[nodiscard]] QList<bool> marks() const;
    [[nodiscard]] int passMark() const;
    [[nodiscard]] int rival() const { return kind() == Kind::Challenge ? legOf(trip().topic).rival + 1 : 0; }
    [[nodiscard]] const std::optional<Trip>& next() const { return m_next; }
    [[nodiscard]] QString nextTitle() const;
    [[nodiscard]] QString nextEmblem() const;

    void end(bool won, std::optional<Trip> next);

signals:
    void changed();
    void marked();

private:
    const CurrentRound& m_round;
    bool m_won = false;
    std::optional<Trip> m_next;
};

} // namespace numberyard::race
