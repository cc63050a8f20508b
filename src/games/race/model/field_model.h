#pragma once

#include "games/race/model/round.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::race {

// The racers on the track or the circuit, and what the rivals say. Racer 0 is the pupil.
class FieldModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The race makes it.")
    // Shares of the straight track, or laps of the circuit.
    Q_PROPERTY(QList<qreal> places READ places NOTIFY moved)
    Q_PROPERTY(QList<int> laps READ laps NOTIFY moved)
    Q_PROPERTY(QStringList rivalNames READ rivalNames CONSTANT)
    Q_PROPERTY(bool racing READ racing NOTIFY changed)
    Q_PROPERTY(QStringList expressions READ expressions NOTIFY changed)
    // The line stays after `speaking` ends, so that its bubble can fade.
    Q_PROPERTY(bool speaking READ speaking NOTIFY changed)
    Q_PROPERTY(int speaker READ speaker NOTIFY changed)
    Q_PROPERTY(QString speakerName READ speakerName NOTIFY changed)
    Q_PROPERTY(QString speech READ speech NOTIFY changed)
    Q_PROPERTY(QString speechExpression READ speechExpression NOTIFY changed)

public:
    explicit FieldModel(const CurrentRound& round) : m_round(round) {}

    [[nodiscard]] QList<qreal> places() const { return m_places; }
    [[nodiscard]] QList<int> laps() const;
    [[nodiscard]] bool racing() const { return m_looks.racing; }
    [[nodiscard]] QStringList expressions() const { return m_looks.expressions; }
    [[nodiscard]] bool speaking() const { return m_looks.speaking; }
    [[nodiscard]] int speaker() const { return m_looks.line.rival + 1; }
    [[nodiscard]] static QStringList rivalNames();
    [[nodiscard]] QString speakerName() const;
    [[nodiscard]] QString speech() const;
    [[nodiscard]] QString speechExpression() const;

    void refresh(bool chatter);
    void notice(const Event& event);

signals:
    void moved();
    void changed();
    void lapped(int racer);

private:
    struct Looks {
        bool racing = false;
        QStringList expressions;
        bool speaking = false;
        Line line;

        bool operator==(const Looks&) const = default;
    };

    const CurrentRound& m_round;
    QList<qreal> m_places{0, 0, 0};
    Looks m_looks;
};

} // namespace numberyard::race
