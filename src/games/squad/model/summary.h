#pragma once

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::squad {

// What the results card shows. It outlasts its match, since a card is still leaving as the next begins.
struct Summary {
    Q_GADGET
    QML_VALUE_TYPE(squadSummary)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString reason MEMBER reason CONSTANT)
    // Empty for a draw.
    Q_PROPERTY(QString winner MEMBER winner CONSTANT)
    Q_PROPERTY(bool twoPlayers MEMBER twoPlayers CONSTANT)
    Q_PROPERTY(bool guided MEMBER guided CONSTANT)
    Q_PROPERTY(int seconds MEMBER seconds CONSTANT)
    // Red's.
    Q_PROPERTY(int won MEMBER won CONSTANT)
    Q_PROPERTY(int lost MEMBER lost CONSTANT)
    Q_PROPERTY(int ties MEMBER ties CONSTANT)
    Q_PROPERTY(int absorbs MEMBER absorbs CONSTANT)

public:
    QString title;
    QString reason;
    QString winner;
    bool twoPlayers = false;
    bool guided = false;
    int seconds = 0;
    int won = 0;
    int lost = 0;
    int ties = 0;
    int absorbs = 0;
};

} // namespace numberyard::squad
