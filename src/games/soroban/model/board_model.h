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
    // As in Band. It runs from the rod `bandPlace` to the one before `bandEnd`.
    Q_PROPERTY(QString band READ band NOTIFY changed)
    Q_PROPERTY(int bandPlace READ bandPlace NOTIFY changed)
    Q_PROPERTY(int bandEnd READ bandEnd NOTIFY changed)
    Q_PROPERTY(bool bandIsAnswer READ bandIsAnswer NOTIFY changed)
    // The task may come to have one.
    Q_PROPERTY(bool banded READ isBanded NOTIFY changed)
    // On the road to anzan, from 1 to 0. A soroban that is bare has no tags to give its beads away.
    Q_PROPERTY(double arrowStrength READ arrowStrength NOTIFY changed)
    Q_PROPERTY(double beadStrength READ beadStrength NOTIFY changed)
    Q_PROPERTY(double frameStrength READ frameStrength NOTIFY changed)
    Q_PROPERTY(bool bare READ isBare NOTIFY changed)
    // "thumb", "finger" or "pinch", in a lesson that shows it. Otherwise empty.
    Q_PROPERTY(QString finger READ finger NOTIFY changed)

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
    [[nodiscard]] QString band() const;
    [[nodiscard]] int bandPlace() const;
    [[nodiscard]] int bandEnd() const { return m_round.task().rodsNeeded(); }
    [[nodiscard]] bool bandIsAnswer() const;
    [[nodiscard]] bool isBanded() const { return m_round.task().kind == TaskKind::Product; }
    [[nodiscard]] double arrowStrength() const { return m_round.strengthOf(Fade::Arrows); }
    [[nodiscard]] double beadStrength() const { return m_round.strengthOf(Fade::Beads); }
    [[nodiscard]] double frameStrength() const { return m_round.strengthOf(Fade::Frame); }
    [[nodiscard]] bool isBare() const { return m_round.plan().fade > Fade::Arrows; }
    [[nodiscard]] QString finger() const;

    // A round borrows more rods if it needs them, and an early lesson shows only its own.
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
