#pragma once

#include <QObject>
#include <QStringList>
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
    // The rest are of a level with a tray: its number sentences, and the name of what comes next.
    Q_PROPERTY(int misses MEMBER misses CONSTANT)
    Q_PROPERTY(QStringList workings MEMBER workings CONSTANT)
    Q_PROPERTY(QString nextWorld MEMBER nextWorld CONSTANT)
    Q_PROPERTY(bool hasNext MEMBER hasNext CONSTANT)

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
    int misses = 0;
    QStringList workings = {};
    QString nextWorld = {};
    bool hasNext = false;
};

} // namespace numberyard::photon
