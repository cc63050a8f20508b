#pragma once

#include "games/squad/rules/coach.h"

#include <QObject>
#include <QStringList>
#include <QtQmlIntegration/qqmlintegration.h>

// Plain values for the screens.
namespace numberyard::squad {

class DuelFate : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It only holds the enum.")

public:
    enum Fate : quint8 { Draws, Wins, Loses, Absorbs };
    Q_ENUM(Fate)
};

// One side of a duel, beat by beat. Poses are drawings in the side's folder.
struct Duellist {
    Q_GADGET
    QML_VALUE_TYPE(duellist)
    Q_PROPERTY(QString side MEMBER side CONSTANT)
    // Empty for Classic's flag and trap.
    Q_PROPERTY(QString weapon MEMBER weapon CONSTANT)
    // A DuelFate. Qt 6.4 misreads a small enum in a value type.
    Q_PROPERTY(int fate MEMBER fate CONSTANT)
    // As it winds up, as it throws, when the blow lands, and afterwards. "jump" stands for its four frames.
    Q_PROPERTY(QStringList poses MEMBER poses CONSTANT)

public:
    QString side;
    QString weapon;
    int fate = DuelFate::Draws;
    QStringList poses;
};

struct DuelCard {
    Q_GADGET
    QML_VALUE_TYPE(duelCard)
    Q_PROPERTY(numberyard::squad::Duellist attacker MEMBER attacker CONSTANT)
    Q_PROPERTY(numberyard::squad::Duellist defender MEMBER defender CONSTANT)
    Q_PROPERTY(QString verdict MEMBER verdict CONSTANT)

public:
    static DuelCard of(const Duel& duel, Side attacking);

    Duellist attacker;
    Duellist defender;
    QString verdict;
};

// The coach's count. Each list names what the defender could be, once for each equally likely case.
struct OddsCard {
    Q_GADGET
    QML_VALUE_TYPE(oddsCard)
    Q_PROPERTY(QStringList wins MEMBER wins CONSTANT)
    Q_PROPERTY(QStringList ties MEMBER ties CONSTANT)
    Q_PROPERTY(QStringList losses MEMBER losses CONSTANT)
    // 0 when there is nothing to count.
    Q_PROPERTY(int total MEMBER total CONSTANT)
    Q_PROPERTY(QString method MEMBER method CONSTANT)
    // The numerator and the denominator, in lowest terms.
    Q_PROPERTY(QStringList chance MEMBER chance CONSTANT)

public:
    static OddsCard of(const Odds& odds, Rules rules);

    QStringList wins;
    QStringList ties;
    QStringList losses;
    int total = 0;
    QString method;
    QStringList chance;
};

} // namespace numberyard::squad
