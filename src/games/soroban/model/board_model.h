#pragma once

#include "games/soroban/rules/round.h"

#include <QObject>
#include <QVariantList>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::soroban {

// What the abacus shows in a round. Its properties are those of the abacus view.
class BoardModel : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(SorobanBoard)
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(int rods READ rods NOTIFY changed)
    Q_PROPERTY(QString value READ value NOTIFY changed)
    Q_PROPERTY(QString target READ target NOTIFY changed)
    Q_PROPERTY(QVariantList highlighted READ highlighted NOTIFY changed)
    Q_PROPERTY(QVariantList disabled READ disabled NOTIFY changed)
    Q_PROPERTY(bool interactive READ isInteractive NOTIFY changed)
    // The numerals would be the answer.
    Q_PROPERTY(bool secret READ isSecret NOTIFY changed)
    // The ghost hand points at the next bead.
    Q_PROPERTY(bool pointing READ isPointing NOTIFY changed)
    // Where the keyboard should go on from.
    Q_PROPERTY(int firstPlace READ firstPlace NOTIFY changed)

public:
    explicit BoardModel(const Round& round) : m_round(round) {}

    [[nodiscard]] int rods() const { return m_rods; }
    [[nodiscard]] QString value() const;
    [[nodiscard]] QString target() const;
    [[nodiscard]] QVariantList highlighted() const;
    [[nodiscard]] QVariantList disabled() const;
    [[nodiscard]] bool isInteractive() const { return m_round.takesBeads(); }
    [[nodiscard]] bool isSecret() const;
    [[nodiscard]] bool isPointing() const { return m_round.takesBeads() && m_round.isHelping(); }
    [[nodiscard]] int firstPlace() const;

    // A round borrows more rods if it needs them.
    void fit(int chosenRods);

    Q_INVOKABLE void move(const QString& value) {
        emit acted({Action::Kind::MoveBeads, value.toULongLong()});
    }
    Q_INVOKABLE void letGo() { emit acted({Action::Kind::LetGo}); }

signals:
    void changed();
    // The keyboard has somewhere new to start from.
    void turned();
    void digitTyped(int digit);
    void erased();

    // For the game.
    void acted(numberyard::soroban::Action action);

private:
    const Round& m_round;
    int m_rods = 1;
};

} // namespace numberyard::soroban
