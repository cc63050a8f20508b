#pragma once

#include "games/soroban/rules/round.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::soroban {

// The clock and the pages of a kyu paper that is being sat.
class PaperModel : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(KyuPaper)
    QML_UNCREATABLE("The game makes it.")
    // -1 with no clock.
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY ticked)
    // For each question, whether it has an answer.
    Q_PROPERTY(QList<bool> answered READ answered NOTIFY changed)
    // The sign of the part that nextPart() turns to.
    Q_PROPERTY(QString nextSign READ nextSign NOTIFY changed)

public:
    explicit PaperModel(const Round& round) : m_round(round) {}

    [[nodiscard]] int secondsLeft() const;
    [[nodiscard]] QList<bool> answered() const;
    [[nodiscard]] QString nextSign() const;

    // Both go round and round.
    Q_INVOKABLE void turn(int questions);
    Q_INVOKABLE void nextPart() { emit acted({Action::Kind::TurnTo, startOfNextPart()}); }
    Q_INVOKABLE void handIn() { emit acted({Action::Kind::HandIn}); }

signals:
    void changed();
    void ticked();
    // There is no blank left to turn to.
    void filled();

    // For the game.
    void acted(numberyard::soroban::Action action);

private:
    [[nodiscard]] Value startOfNextPart() const;

    const Round& m_round;
};

// "plus", "times" or "divide".
QString signOf(const Task& task);

} // namespace numberyard::soroban
