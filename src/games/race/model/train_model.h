#pragma once

#include "games/race/model/round.h"
#include "games/race/rules/scenery.h"

#include <QColor>
#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::race {

// The Lightning Sprint's train, gauge, route and sky.
class TrainModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The race makes it.")
    Q_PROPERTY(double distance READ distance NOTIFY changed)
    Q_PROPERTY(double momentum READ momentum NOTIFY changed)
    Q_PROPERTY(int psi READ psi NOTIFY changed)
    Q_PROPERTY(double needle READ needle NOTIFY changed)
    Q_PROPERTY(QColor tone READ tone NOTIFY changed)
    Q_PROPERTY(bool lowOnSteam READ lowOnSteam NOTIFY changed)
    Q_PROPERTY(double day READ day NOTIFY changed)
    Q_PROPERTY(QList<QColor> sky READ sky NOTIFY changed)
    // Seconds, or questions when there are no clocks.
    Q_PROPERTY(int remaining READ remaining NOTIFY changed)
    Q_PROPERTY(bool counted READ isCounted NOTIFY changed)
    Q_PROPERTY(int route READ route NOTIFY changed)
    Q_PROPERTY(double alongRoute READ alongRoute NOTIFY changed)
    Q_PROPERTY(int nextStation READ nextStation NOTIFY changed)
    Q_PROPERTY(int waiting READ waiting NOTIFY changed)
    Q_PROPERTY(int aboard READ aboard NOTIFY changed)

public:
    explicit TrainModel(const CurrentRound& round) : m_round(round) {}

    [[nodiscard]] double distance() const { return m_train.distance; }
    [[nodiscard]] double momentum() const { return m_train.momentum; }
    [[nodiscard]] int psi() const { return gaugeAt(momentum()).psi; }
    [[nodiscard]] double needle() const { return gaugeAt(momentum()).needleDegrees; }
    [[nodiscard]] QColor tone() const { return QColor::fromRgb(gaugeAt(momentum()).colour); }
    [[nodiscard]] bool lowOnSteam() const {
        return m_round && m_train.lowOnSteam(m_round->race.steamPaceOf(m_round->race.leader()));
    }
    [[nodiscard]] double day() const { return m_round ? m_round->race.day() : 0; }
    [[nodiscard]] QList<QColor> sky() const;
    [[nodiscard]] int remaining() const;
    [[nodiscard]] bool isCounted() const {
        return m_round && m_round->state().course.drive == Drive::Answers;
    }
    [[nodiscard]] int route() const { return m_train.route(); }
    [[nodiscard]] double alongRoute() const { return m_train.alongRoute(); }
    [[nodiscard]] int nextStation() const { return m_train.nextStation; }
    [[nodiscard]] int waiting() const { return m_train.waiting; }
    [[nodiscard]] int aboard() const { return m_train.aboard; }

    void refresh();
    void notice(const Event& event);

signals:
    void changed();
    // Comes before `changed`, while the passengers are still where they were.
    void calledAt(int station, int boarding, int alighting);
    void whistled();

private:
    const CurrentRound& m_round;
    Train m_train;
};

} // namespace numberyard::race
