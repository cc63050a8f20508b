#pragma once

#include <QObject>
#include <QStringList>
#include <QtQmlIntegration/qqmlintegration.h>

namespace numberyard::race {

// What the results card shows.
struct Summary {
    Q_GADGET
    QML_VALUE_TYPE(raceSummary)
    // "gold", "silver", "bronze" or "none".
    Q_PROPERTY(QString medal MEMBER medal CONSTANT)
    Q_PROPERTY(int score MEMBER score CONSTANT)
    Q_PROPERTY(int best MEMBER best CONSTANT)
    Q_PROPERTY(bool newBest MEMBER newBest CONSTANT)
    Q_PROPERTY(int right MEMBER right CONSTANT)
    Q_PROPERTY(int accuracy MEMBER accuracy CONSTANT)
    Q_PROPERTY(int speedRating MEMBER speedRating CONSTANT)
    Q_PROPERTY(int bestStreak MEMBER bestStreak CONSTANT)
    Q_PROPERTY(int distance MEMBER distance CONSTANT)
    Q_PROPERTY(QStringList toPractise MEMBER toPractise CONSTANT)

public:
    QString medal = QStringLiteral("none");
    int score = 0;
    int best = 0;
    bool newBest = false;
    int right = 0;
    int accuracy = 0;
    int speedRating = 0;
    int bestStreak = 0;
    int distance = 0;
    QStringList toPractise;
};

} // namespace numberyard::race
