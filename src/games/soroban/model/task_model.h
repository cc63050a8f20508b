#pragma once

#include "games/soroban/rules/round.h"

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::soroban {

struct WorkingPiece {
    Q_GADGET
    QML_VALUE_TYPE(workingPiece)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    // A term is a step on the beads; the rest is only notation.
    Q_PROPERTY(bool term MEMBER term CONSTANT)
    Q_PROPERTY(bool done MEMBER done CONSTANT)
    Q_PROPERTY(bool current MEMBER current CONSTANT)

public:
    QString text;
    bool term = false;
    bool done = false;
    bool current = false;
};

// The question, the tutor's words, and the keys that go with them.
class TaskModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game makes it.")
    Q_PROPERTY(ShownMode mode READ mode NOTIFY changed)
    Q_PROPERTY(ShownPhase phase READ phase NOTIFY changed)
    Q_PROPERTY(int index READ index NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    Q_PROPERTY(QList<numberyard::soroban::WorkingPiece> working READ working NOTIFY changed)
    Q_PROPERTY(QString reason READ reason NOTIFY changed)
    // The same, with each short sum kept on one line.
    Q_PROPERTY(QString unbrokenReason READ unbrokenReason NOTIFY changed)
    Q_PROPERTY(QString instruction READ instruction NOTIFY changed)
    Q_PROPERTY(bool astray READ isAstray NOTIFY changed)
    // Done, and not by being told.
    Q_PROPERTY(bool succeeded READ hasSucceeded NOTIFY changed)
    Q_PROPERTY(bool guided READ isGuided NOTIFY changed)
    // The answer is typed rather than made on the beads.
    Q_PROPERTY(bool keypad READ hasKeypad NOTIFY changed)
    // It is typed, and the beads are there to work on.
    Q_PROPERTY(bool written READ isWritten NOTIFY changed)
    Q_PROPERTY(SignKey signKey READ signKey NOTIFY changed)
    Q_PROPERTY(QString sign READ sign NOTIFY changed)
    // A column's numbers, and the one in hand or -1.
    Q_PROPERTY(QStringList rows READ rows NOTIFY changed)
    Q_PROPERTY(int row READ row NOTIFY changed)
    Q_PROPERTY(QString typed READ typed NOTIFY changed)
    // What the tutor is pointing at. The digit is empty unless that is one.
    Q_PROPERTY(GoldKey goldKey READ goldKey NOTIFY changed)
    Q_PROPERTY(QString goldDigit READ goldDigit NOTIFY changed)
    // Numerals are flashed on a card, in place of the abacus.
    Q_PROPERTY(bool flashCard READ hasFlashCard NOTIFY changed)
    // They are spoken, and shown only if they cannot be.
    Q_PROPERTY(bool dictated READ isDictated NOTIFY changed)
    Q_PROPERTY(QString flashed READ flashed NOTIFY changed)
    Q_PROPERTY(int flashIndex READ flashIndex NOTIFY changed)
    Q_PROPERTY(int flashCount READ flashCount NOTIFY changed)
    // Right, but not by the method's way.
    Q_PROPERTY(bool detoured READ hasDetoured NOTIFY changed)
    Q_PROPERTY(bool canGoOn READ canGoOn NOTIFY changed)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY changed)

public:
    // The rules' Mode, for QML.
    enum class ShownMode : quint8 { Explore, Lesson, ShowMe, Practice, Flash, Paper, Anzan };
    Q_ENUM(ShownMode)
    static_assert(static_cast<int>(ShownMode::Anzan) == static_cast<int>(Mode::Anzan));

    // The rules' Phase, for QML.
    enum class ShownPhase : quint8 { Opening, Ready, Flashing, Working, Done, Finished };
    Q_ENUM(ShownPhase)
    static_assert(static_cast<int>(ShownPhase::Finished) == static_cast<int>(Phase::Finished));

    enum class GoldKey : quint8 { NoKey, Digit, Erase, Enter };
    Q_ENUM(GoldKey)

    enum class SignKey : quint8 { NoSign, Minus, Point, Remainder };
    Q_ENUM(SignKey)

    explicit TaskModel(const Round& round) : m_round(round) {}

    [[nodiscard]] ShownMode mode() const;
    [[nodiscard]] ShownPhase phase() const;
    [[nodiscard]] int index() const { return m_round.state().at.task; }
    [[nodiscard]] int count() const { return static_cast<int>(m_round.plan().tasks.size()); }
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QList<WorkingPiece> working() const;
    [[nodiscard]] QString reason() const;
    [[nodiscard]] QString unbrokenReason() const;
    [[nodiscard]] QString instruction() const;
    [[nodiscard]] bool isAstray() const { return m_round.guide().value_or(Guide{}).astray; }
    [[nodiscard]] bool hasSucceeded() const {
        return m_round.isSolved() && !m_round.isPaper() && !(isFlash() && m_round.work().missed);
    }
    [[nodiscard]] bool isGuided() const { return m_round.work().guided; }
    [[nodiscard]] bool hasKeypad() const { return !m_round.task().usesBeads(); }
    [[nodiscard]] bool isWritten() const { return m_round.task().isWritten() && !isGuided(); }
    [[nodiscard]] SignKey signKey() const;
    [[nodiscard]] QString sign() const;
    [[nodiscard]] QStringList rows() const;
    [[nodiscard]] int row() const;
    [[nodiscard]] QString typed() const;
    [[nodiscard]] bool isDictated() const { return m_round.plan().fade == Fade::Heard; }
    [[nodiscard]] GoldKey goldKey() const;
    [[nodiscard]] QString goldDigit() const;
    [[nodiscard]] bool hasFlashCard() const {
        return isFlash() && !m_round.plan().flashBeads && !m_round.isSolved();
    }
    [[nodiscard]] QString flashed() const;
    [[nodiscard]] int flashIndex() const { return m_round.work().flashed; }
    [[nodiscard]] int flashCount() const { return static_cast<int>(m_round.task().sum.operands.size()) + 1; }
    [[nodiscard]] bool hasDetoured() const {
        return m_round.isSolved() && m_round.work().detour != Detour::None;
    }
    [[nodiscard]] bool canGoOn() const { return m_round.takesNext(); }
    [[nodiscard]] bool canGoBack() const {
        return m_round.work().move > 0 || m_round.work().beads != m_round.task().sum.start;
    }

    Q_INVOKABLE void type(int digit) { emit acted({Action::Kind::Type, static_cast<Value>(digit)}); }
    Q_INVOKABLE void typeSign() { emit acted({Action::Kind::Sign}); }
    Q_INVOKABLE void erase() { emit acted({Action::Kind::Erase}); }
    Q_INVOKABLE void check() { emit acted({Action::Kind::Check}); }
    Q_INVOKABLE void hint() { emit acted({Action::Kind::Hint}); }
    Q_INVOKABLE void next() { emit acted({Action::Kind::Next}); }
    Q_INVOKABLE void forward() { emit acted({Action::Kind::Forward}); }
    Q_INVOKABLE void back() { emit acted({Action::Kind::Back}); }

signals:
    void changed();
    void solved();
    void missed();

    // For the game.
    void acted(numberyard::soroban::Action action);

private:
    [[nodiscard]] bool isFlash() const { return m_round.task().kind == TaskKind::Flash; }

    const Round& m_round;
};

} // namespace numberyard::soroban
