#pragma once

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard {

// A game as the home screen shows it.
struct GameCard {
    Q_GADGET
    QML_VALUE_TYPE(gameCard)
    Q_PROPERTY(QString gameId MEMBER gameId CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString tagline MEMBER tagline CONSTANT)
    Q_PROPERTY(QString picture MEMBER picture CONSTANT)
    Q_PROPERTY(int youngest MEMBER youngest CONSTANT)
    Q_PROPERTY(int oldest MEMBER oldest CONSTANT)
    // A round is waiting to be resumed.
    Q_PROPERTY(bool saved MEMBER saved CONSTANT)

public:
    QString gameId;
    QString name;
    QString tagline;
    QString picture;
    int youngest = 0;
    int oldest = 0;
    bool saved = false;
};

} // namespace numberyard
