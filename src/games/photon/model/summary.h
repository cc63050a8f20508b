#pragma once

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::photon {

// What the results cards show. It outlasts its level, since a card is still leaving as the next begins.
struct Summary {
    Q_GADGET
    QML_VALUE_TYPE(photonSummary)
    // As the PlayModel gives it.
    Q_PROPERTY(int mode MEMBER mode CONSTANT)
    Q_PROPERTY(int number MEMBER number CONSTANT)
    Q_PROPERTY(int stars MEMBER stars CONSTANT)
    Q_PROPERTY(int bonus MEMBER bonus CONSTANT)
    Q_PROPERTY(int points MEMBER points CONSTANT)
    Q_PROPERTY(int mirrors MEMBER mirrors CONSTANT)
    Q_PROPERTY(int par MEMBER par CONSTANT)
    Q_PROPERTY(bool hinted MEMBER hinted CONSTANT)
    Q_PROPERTY(int runScore MEMBER runScore CONSTANT)
    Q_PROPERTY(bool newBest MEMBER newBest CONSTANT)

public:
    int mode = 0;
    int number = 0;
    int stars = 0;
    int bonus = 0;
    int points = 0;
    int mirrors = 0;
    int par = 0;
    bool hinted = false;
    int runScore = 0;
    bool newBest = false;
};

} // namespace numberyard::photon
